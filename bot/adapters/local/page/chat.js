const byId = (id) => document.getElementById(id);
const language = navigator.language;
const labels = await (await fetch(`/labels?language=${encodeURIComponent(language)}`)).json();
const people = JSON.parse(localStorage.getItem("people")) ?? labels.people.split(", ");
const log = byId("messages");
let name = sessionStorage.getItem("name") ?? people[0];
let events;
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

async function post(path, fields) {
  const body = new FormData();
  for (const [key, value] of Object.entries({ name, language, ...fields })) body.append(key, value);
  try {
    toast((await (await fetch(path, { method: "POST", body })).json()).toast);
    return true;
  } catch {
    toast(labels.offline);
    return false;
  }
}

const scrollDown = () => log.scrollTo(0, log.scrollHeight);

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

function draw(message) {
  const { file, author } = message;
  const className = author ? "typed" : message.private ? "private" : "";
  const body = element("div", {}, ...paragraphs(message.spans));
  if (className) body.prepend(element("small", {}, author || labels.private));
  if (file && !file.shown) body.append(element("a", { href: file.url, download: file.name }, file.name));
  for (const row of message.buttons) {
    const buttons = row.map(({ label, data, primary, tone }) => {
      const onclick = () => post("/press", { data, message: message.id });
      return element("button", { className: primary ? `primary ${tone}` : "", onclick }, label);
    });
    body.append(element("div", { className: "row" }, ...buttons));
  }
  const picture = file?.shown ? [element("img", { src: file.url, alt: file.alt, onload: scrollDown })] : [];
  return element("article", { className }, ...picture, body);
}

// Unchanged messages stay where they are, so that focus and screen readers are not disturbed.
function show(messages) {
  const keys = messages.map((message) => `${message.id}-${message.revision}`);
  for (const node of [...log.children]) if (!keys.includes(node.id)) node.remove();
  messages.forEach((message, index) => {
    if (byId(keys[index])) return;
    log.insertBefore(Object.assign(draw(message), { id: keys[index] }), log.children[index] ?? null);
    scrollDown();
  });
}

function become(person) {
  name = person;
  if (!people.includes(name)) people.push(name);
  localStorage.setItem("people", JSON.stringify(people));
  sessionStorage.setItem("name", name);
  const options = people.map((each) => new Option(each, each, false, each === name));
  byId("who").replaceChildren(...options, new Option(labels.add, ""));
  events?.close();
  events = new EventSource(`/events?${new URLSearchParams({ name, language })}`);
  events.onopen = () => byId("toast").textContent === labels.offline && toast("");
  events.onmessage = (event) => show(JSON.parse(event.data));
  events.onerror = () => toast(labels.offline, true);
}

byId("who").onchange = ({ target }) => become(target.value || prompt(labels.name)?.trim() || name);
byId("file").onchange = () => byId("attach").classList.toggle("loaded", byId("file").files.length > 0);
byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const [text, file] = [byId("text").value.trim(), byId("file").files[0]];
  // A little more than the largest board is enough for the bot to say that it is too large.
  const attached = file ? { file: new File([file.slice(0, 300_000)], file.name) } : {};
  if (!text && !file) return;
  byId("composer").reset();
  byId("attach").classList.remove("loaded");
  if (!(await post("/say", { text, ...attached }))) byId("text").value = text;
};

document.documentElement.lang = labels.language;
byId("you").textContent = labels.you;
byId("send").textContent = labels.send;
Object.assign(byId("text"), { placeholder: labels.placeholder, ariaLabel: labels.placeholder });
Object.assign(byId("file"), { title: labels.attach, ariaLabel: labels.attach });
become(name);
