export const $ = (selector) => document.querySelector(selector);

// Names are users' text, so they only ever go in as textContent.
export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

export async function post(url, body) {
  $("#error").textContent = "";
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) return response;
    const { detail } = await response.json();
    $("#error").textContent = detail[0]?.msg ?? detail;
  } catch {
    $("#error").textContent = "The server did not answer. Try again.";
  }
}
