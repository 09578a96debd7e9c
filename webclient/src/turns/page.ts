/** The plain ES module that a turn-based game brings. docs/game-page.md is its manual. */

import * as v from 'valibot';
import type { Tagged } from '../api/types';
import { catalogue } from '../i18n/catalogue';
import type { Facts } from '../i18n/shell';

const PATIENCE_MS = 15_000;

const sentence = v.union([v.string(), v.custom<(facts: Facts) => string>(isFunction)]);
const words = v.looseObject({
  title: v.pipe(v.string(), v.nonEmpty()),
  blurb: v.string(),
  help: v.array(v.string()),
  sides: v.optional(v.array(v.string())),
  refusals: v.optional(v.record(v.string(), sentence)),
});
const exported = v.object({
  words: v.object({ en: words, fr: v.optional(v.partial(words)) }),
  draw: v.custom<Page['draw']>(isFunction, 'It must be a function'),
  stylesheet: v.optional(v.string()),
});

export type Words = v.InferOutput<typeof words>;

export interface Scene {
  view: unknown;
  seat: number | null;
  names: string[];
  canMove: boolean;
  text: Words;
  play: (move: Tagged) => void;
}

export interface Page {
  text: () => Words;
  draw: (root: HTMLElement, scene: Scene) => unknown;
  stylesheet?: URL;
}

function isFunction(value: unknown): boolean {
  return typeof value === 'function';
}

/** A syntax error tells its file and line only to those who hear it reported. */
function located(error: unknown): never {
  const locate = ({ filename, lineno }: ErrorEvent) => {
    if (error instanceof Error && filename)
      error.message += ` (${filename.split('/').pop()}:${lineno})`;
  };
  if (error instanceof SyntaxError) {
    addEventListener('error', locate, { once: true });
    reportError(error);
  }
  throw error;
}

/** Fails with an error whose message tells the game's author what is wrong. */
export async function loadPage(address: string): Promise<Page> {
  // A proxy may serve the site under any path.
  const url = new URL(address.replace(/^\//, ''), document.baseURI);
  const late = new Promise((_, reject) =>
    setTimeout(() => reject(new Error(`${address} did not load in time.`)), PATIENCE_MS),
  );
  const read = v.safeParse(
    exported,
    await Promise.race([import(/* @vite-ignore */ url.href).catch(located), late]),
  );
  if (!read.success) throw new Error(`${v.getDotPath(read.issues[0])}: ${read.issues[0].message}`);
  const {
    words: { en, fr },
    draw,
    stylesheet,
  } = read.output;
  return {
    text: catalogue(en, { ...en, ...fr, refusals: { ...en.refusals, ...fr?.refusals } }),
    draw,
    stylesheet: stylesheet ? new URL(stylesheet, url) : undefined,
  };
}
