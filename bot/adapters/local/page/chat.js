import { expectNews, keepingPlace, toEnd } from "./scroll.js";

const byId = (id) => document.getElementById(id);
const language = navigator.language;
const labels = await (await fetch(`/labels?language=${encodeURIComponent(language)}`)).json();
const people = JSON.parse(localStorage.getItem("people")) ?? labels.people.split(", ");
const log = byId("messages");
let name = sessionStorage.getItem("name") ?? people[0];
let events;
let showing = Promise.resolve();
let tapped;
let toastTimer;

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function toast(text, lasting = false) {
  Object.assign(byId("toast"), { textContent: text, hidden: !text });
  clearTimeout(toastTimer);
  if (text && !lasting) toastTimer = setTimeout(() => toast(""), 4000 + 50 * text.length);
}

// Returns the bot's answer, or null if it cannot be reached.
async function post(path, fields) {
  const body = new FormData();
  for (const [key, value] of Object.entries({ name, language, ...fields })) body.append(key, value);
  try {
    const answer = await (await fetch(path, { method: "POST", body })).json();
    toast(answer.toast);
    return answer;
  } catch {
    toast(labels.offline);
    return null;
  }
}

async function tap(path, message, fields) {
  tapped = message.id;
  expectNews(true);
  const answer = await post(path, { message: message.id, ...fields });
  if (!answer || answer.toast || answer.marked) expectNews(false);
  for (const button of log.querySelectorAll("button")) {
    button.classList.toggle("marked", answer?.marked?.includes(button.value) ?? false);
  }
}

// It is loaded before it is shown, so that nothing moves once a message is there.
async function picture(message) {
  const image = element("img", { src: message.file.url, alt: message.file.alt });
  image.onclick = ({ offsetX, offsetY }) => {
    const scale = image.naturalWidth / image.width;
    tap("/touch", message, { revision: message.revision, x: offsetX * scale, y: offsetY * scale });
  };
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  return image;
}

// Half a line between paragraphs keeps a picture and its buttons on one phone screen.
function paragraphs(spans) {
  const found = [element("p")];
  for (const { text, bold, mention } of spans) {
    text.split("\n\n").forEach((part, index) => {
      if (index) found.push(element("p"));
      const className = mention ? "mention" : "";
      found.at(-1).append(element(bold ? "b" : "span", { className }, mention ? `@${part}` : part));
    });
  }
  return found;
}

const keyOf = (message) => `${message.id}-${message.revision}`;

async function draw(message) {
  const { file, author } = message;
  const className = author ? "typed" : message.private ? "private" : "";
  const body = element("div", {}, ...paragraphs(message.spans));
  if (className) body.prepend(element("small", {}, author || labels.private));
  if (file && !file.shown) body.append(element("a", { href: file.url, download: file.name }, file.name));
  for (const row of message.buttons) {
    const buttons = row.map(({ label, data, primary, tone }) => {
      const onclick = () => tap("/press", message, { data });
      return element("button", { className: primary ? `primary ${tone}` : "", value: data, onclick }, label);
    });
    body.append(element("div", { className: "row" }, ...buttons));
  }
  const pictures = file?.shown ? [await picture(message)] : [];
  return element("article", { className, id: keyOf(message) }, ...pictures, body);
}

// Unchanged messages stay where they are, so that focus and screen readers are not disturbed.
async function show(messages) {
  const known = [...log.children].map((node) => node.id.split("-")[0]);
  const changed = messages.filter((message) => !byId(keyOf(message)));
  const nodes = await Promise.all(messages.map((message) => byId(keyOf(message)) ?? draw(message)));
  const hasNews = changed.some((message) => !known.includes(message.id));
  // A tap that is answered by an edit brings nothing new.
  if (!hasNews && changed.some((message) => message.id === tapped)) expectNews(false);
  keepingPlace(() => {
    for (const node of [...log.children]) if (!nodes.includes(node)) node.remove();
    nodes.forEach((node, index) => node.isConnected || log.insertBefore(node, log.children[index] ?? null));
  }, hasNews);
}

function listen() {
  if (events) Object.assign(events, { onmessage: null, onclose: null }).close();
  events = new WebSocket(`ws://${location.host}/events?${new URLSearchParams({ name, language })}`);
  events.onopen = () => byId("toast").textContent === labels.offline && toast("");
  events.onmessage = ({ data }) => (showing = showing.then(() => show(JSON.parse(data))));
  events.onclose = () => {
    toast(labels.offline, true);
    setTimeout(listen, 500);
  };
}

function become(person) {
  name = person;
  if (!people.includes(name)) people.push(name);
  localStorage.setItem("people", JSON.stringify(people));
  sessionStorage.setItem("name", name);
  const options = people.map((each) => new Option(each, each, false, each === name));
  byId("who").replaceChildren(...options, new Option(labels.add, ""));
  listen();
}

// The second half of a double click lands on what the first has brought, such as a card's Close.
log.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
byId("toast").onclick = () => toast("");
byId("who").onchange = ({ target }) => become(target.value || prompt(labels.name)?.trim() || name);
byId("file").onchange = () => byId("attach").classList.toggle("loaded", byId("file").files.length > 0);
byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const [text, file] = [byId("text").value.trim(), byId("file").files[0]];
  // A little more than the largest board is enough for the bot to say that it is too large.
  const attached = file ? { file: new File([file.slice(0, 300_000)], file.name) } : {};
  if (!text && !file) return;
  toEnd();
  byId("composer").reset();
  byId("attach").classList.remove("loaded");
  if (!(await post("/say", { text, ...attached }))) byId("text").value = text;
};

document.documentElement.lang = labels.language;
byId("you").textContent = labels.you;
byId("send").textContent = labels.send;
Object.assign(byId("text"), { placeholder: labels.placeholder, ariaLabel: labels.placeholder });
Object.assign(byId("file"), { title: labels.attach, ariaLabel: labels.attach });
Object.assign(byId("newer"), { title: labels.newer, ariaLabel: labels.newer });
become(name);
