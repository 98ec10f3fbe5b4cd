import type { Profile } from "./profile.js";

/** Remembers what is worked out from a profile, since a profile never changes. */
export function perProfile<Figures>(
  workOut: (profile: Profile) => Figures,
): (profile: Profile) => Figures {
  const known = new WeakMap<Profile, Figures>();
  return (profile) => known.get(profile) ?? remember(known, profile, workOut(profile));
}

function remember<Figures>(
  known: WeakMap<Profile, Figures>,
  key: Profile,
  value: Figures,
): Figures {
  known.set(key, value);
  return value;
}
