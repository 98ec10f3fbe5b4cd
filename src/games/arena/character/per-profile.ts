import type { ArenaProfile } from "./profile.js";

let placesTaken = 0;

/** Remembers what is worked out from a profile, since a profile never changes. */
export function perProfile<KeyFigures>(
  workOut: (profile: ArenaProfile) => KeyFigures,
): (profile: ArenaProfile) => KeyFigures {
  const place = placesTaken++;
  return (profile) => profile.remembered(place, workOut);
}
