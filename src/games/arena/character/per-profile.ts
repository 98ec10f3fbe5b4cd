import type { Profile } from "./profile.js";

let placesTaken = 0;

/** Remembers what is worked out from a profile, since a profile never changes. */
export function perProfile<Figures>(
  workOut: (profile: Profile) => Figures,
): (profile: Profile) => Figures {
  const place = placesTaken++;
  return (profile) => (profile.workedOut[place] ??= workOut(profile)) as Figures;
}
