import * as v from 'valibot';
import { serverPath, stored, wholeNumber } from '../../shell/stored';
import { MOST_WITNESSES } from '../witnesses';

/** The witnesses that the visitor trusts. Nothing that a server sends ever enters it. */
export const quorum = stored(`quorum${serverPath()}`, 1, {
  witnesses: v.fallback(v.array(v.string()), []),
  needed: wholeNumber(1, MOST_WITNESSES, 1),
});
