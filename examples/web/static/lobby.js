import { $, make, post } from "/common.js";

const NAMES = ["Blue", "Red", "Green", "Purple", "Orange", "Grey"];
const seats = $("#seats").children;

function addSeat() {
  const seat = $("template").content.cloneNode(true);
  seat.querySelector("input").value = NAMES[seats.length % NAMES.length];
  $("#seats").append(seat);
}

addSeat();
addSeat();
$("#add").onclick = addSeat;
$("#remove").onclick = () => $("#seats").lastElementChild?.remove();
$("form").onsubmit = async (event) => {
  event.preventDefault();
  const response = await post("/api/games", {
    game: $("[name=game]").value,
    seats: [...seats].map((seat) => ({
      name: seat.querySelector("input").value,
      bot: seat.querySelector("select").value || null,
    })),
  });
  if (!response) return;
  $("section").hidden = false;
  $("#links").replaceChildren();
  for (const { name, link } of await response.json()) {
    const anchor = make("a", { href: link, target: "_blank", textContent: name });
    $("#links").appendChild(make("li")).append(anchor);
  }
};
