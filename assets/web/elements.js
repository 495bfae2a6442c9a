// The page's data, and the making of elements. A lesson's text only ever becomes a text node.
const lesson = JSON.parse(document.getElementById("data").textContent);

const byId = (id) => document.getElementById(id);

const grouped = (number) => number.toLocaleString("en-US");

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function button(label, onClick, attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", onClick);
  return made;
}

// An element without words is hidden.
function setText(id, words) {
  if (byId(id).textContent !== words) byId(id).textContent = words;
  byId(id).hidden = words === "";
}
