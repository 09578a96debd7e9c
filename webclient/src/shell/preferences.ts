import * as v from 'valibot';
import { stored, wholeNumber } from './stored';

export const THEMES = ['auto', 'light', 'dark'] as const;
export const LANGUAGES = ['auto', 'en', 'fr'] as const;

export const preferences = stored('preferences', 1, {
  theme: v.fallback(v.picklist(THEMES), 'auto'),
  language: v.fallback(v.picklist(LANGUAGES), 'auto'),
  volume: wholeNumber(0, 100, 60),
  muted: v.fallback(v.boolean(), false),
});

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const wantsMotion = (): boolean => !reducedMotion.matches;
