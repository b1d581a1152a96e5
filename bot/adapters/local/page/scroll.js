// The log follows what is new only for someone who is at its end, or who has just asked for it.
const log = document.getElementById("messages");
const newer = document.getElementById("newer");
let following = true;
let asked = false;
let settledAt = 0;

const isAtEnd = () => log.scrollHeight - log.scrollTop - log.clientHeight < 8;

function settle() {
  if (following) log.scrollTo(0, log.scrollHeight);
  following = isAtEnd();
  newer.hidden ||= following;
  settledAt = log.scrollTop;
}

// A scroll event comes a frame late, so this is also asked before each change.
function noteScrolling() {
  if (log.scrollTop === settledAt) return;
  following = asked = false;
  settle();
}

export function toEnd() {
  following = true;
  settle();
}

export function expectNews(isExpected) {
  noteScrolling();
  asked = isExpected;
}

export function keepingPlace(change, hasNews) {
  noteScrolling();
  change();
  if (hasNews) {
    following ||= asked;
    asked = false;
    newer.hidden = false;
  }
  settle();
}

log.onscroll = noteScrolling;
newer.onclick = toEnd;
new ResizeObserver(settle).observe(log);
