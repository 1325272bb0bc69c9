// How the manual's search ranks its results. The figures are Sphinx's own, but for the last line.
var Scorer = {
  objNameMatch: 11,
  objPartialMatch: 6,
  objPrio: { 0: 15, 1: 5, 2: -5 },
  objPrioDefault: 0,
  title: 15,
  partialTitle: 7,
  term: 5,
  partialTerm: 2,
  // A clause whose title matches comes before any page that only has the words.
  score: ([, , anchor, , score]) => (/^#(pocket|created|host)\.\w+\./.test(anchor) ? score + 15 : score),
};
