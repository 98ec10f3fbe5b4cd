// This runs before anything is installed, and on any Node from 12: no libraries, and no `?.`.

function numberOf(version) {
  const [major, minor = 0, patch = 0] = version.match(/\d+/g).map(Number);
  return major * 1e6 + minor * 1e3 + patch;
}

function fits(version, part) {
  const isSameMajor = parseInt(version) === parseInt(part.slice(1));
  return numberOf(version) >= numberOf(part) && (part.startsWith(">=") || isSameMajor);
}

/** What to tell the user if `version` is outside `range`: `^VERSION`s and a `>=VERSION`. */
export function objectionTo(version, range) {
  if (range.split(" || ").some((part) => fits(version, part))) return undefined;
  const names = range.split(" || ").map((part) => {
    const first = part.replace(/^\D+|(\.0)+$/g, "");
    return part.startsWith(">=") ? `${first} or later` : `${parseInt(first)} (from ${first})`;
  });
  return (
    `Blind Warrior supports Node ${names.join(", ")}. This is Node ${version}.\n` +
    "You can get a supported one from https://nodejs.org"
  );
}
