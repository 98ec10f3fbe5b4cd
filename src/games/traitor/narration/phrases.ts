import type { TraitorEnding } from "../events.js";
import type { ThingName } from "../investigator.js";
import type { Mark, SuspectName } from "../suspects.js";

export const OPENING = [
  "Someone has opened the sea gates, and Atlantis is going down. The traitor is one of six, and you have three accusations to find out which.",
  "Each of the six knows one clue. Nobody in Atlantis can lie, not even the traitor, who can only hope that you will not ask.",
];

export const SIGNS: Readonly<Record<Mark, { borne: string; lacked: string }>> = {
  cloak: { borne: "wears a cloak", lacked: "wears no cloak" },
  ring: { borne: "has a ring", lacked: "has no ring" },
  lantern: { borne: "carries a lantern", lacked: "carries no lantern" },
  smoke: { borne: "smells of smoke", lacked: "does not smell of smoke" },
};

interface Part {
  readonly trade: string;
  /** What is said when this suspect is expelled. */
  readonly guilty: string;
  readonly innocent: string;
}

export const CAST: Readonly<Record<SuspectName, Part>> = {
  Ione: {
    trade: "priestess",
    guilty: 'Ione lays down her censer. "Thirty years I foretold a flood. I wanted to be right."',
    innocent: 'Ione blesses you, coldly. "I shall pray for you. From a distance."',
  },
  Nerea: {
    trade: "librarian",
    guilty: 'Nerea shuts her book. "Nine thousand scrolls overdue. The city had its warning."',
    innocent: 'Nerea marks her page. "Water? Near my scrolls? You have not thought this through."',
  },
  Thalos: {
    trade: "smith",
    guilty: 'Thalos drops his hammer. "I built those gates, and nobody ever saw them move."',
    innocent:
      'Thalos unties his apron. "I keep a fire for a living. What would I want with a flood?"',
  },
  Myrto: {
    trade: "gardener",
    guilty:
      'Myrto stares at her boots. "It was such a dry summer. I only meant to water the beans."',
    innocent: 'Myrto hands you her rake. "Salt water, on my roses? Shame on you."',
  },
  Doros: {
    trade: "bath keeper",
    guilty: 'Doros folds one last towel. "It would have been the greatest bath in the world."',
    innocent: 'Doros pulls the plug. "I sell water by the tub. Why would I give it away?"',
  },
  Kyros: {
    trade: "harbour master",
    guilty: 'Kyros takes off his cap. "I own every boat in Atlantis. Think of the fares."',
    innocent: 'Kyros spits over the rail. "Forty years a sailor, and I cannot even swim."',
  },
};

export const CONFESSION =
  "It can still be undone. I hid the key of the sea gates. Find it and turn it, wherever you stand: the gates will know.";

export const PURPOSES: Readonly<Record<ThingName, string>> = {
  key: "shuts the sea gates",
  conch: "overhears one clue",
  salve: "restores your health",
};

export const REASONS: Readonly<Record<TraitorEnding, string>> = {
  saved: "You win. The sea gates are shut, and Atlantis is saved.",
  "out-of-time": "You lose. The countdown has run out, and the sea closes over Atlantis.",
  "out-of-accusations":
    "You lose. After three wrong accusations nobody will listen to you, and Atlantis sinks.",
};
