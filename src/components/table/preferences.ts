/** Milliseconds before each bot move. */
export const SPEEDS = { slow: 1600, normal: 800, fast: 250, instant: 0 };
export type Speed = keyof typeof SPEEDS;

export const THEMES = ['auto', 'light', 'dark'] as const;

/** What a person prefers at every table of a site. */
export interface Preferences {
  speed: Speed;
  theme: (typeof THEMES)[number];
}

const KEY = 'dune-table';

export const USUAL_PREFERENCES: Preferences = { speed: 'normal', theme: 'auto' };

export function storedPreferences(): Preferences {
  try {
    const { speed, theme } = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return {
      ...USUAL_PREFERENCES,
      ...(Object.hasOwn(SPEEDS, speed) && { speed }),
      ...(THEMES.includes(theme) && { theme }),
    };
  } catch {
    return USUAL_PREFERENCES;
  }
}

export function storePreferences(preferences: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(preferences));
  } catch {
    // Where storage is blocked, they hold until the page is left.
  }
}
