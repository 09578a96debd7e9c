import { net } from '../desk/desk';
import { LONGEST_NAME } from '../net/net';
import { text } from '../text/text';
import { NetInput } from './NetInput';

export function NetName() {
  return (
    <NetInput
      aria-label={text().netName}
      placeholder={text().untitled}
      maxLength={LONGEST_NAME}
      value={net.value.name}
      read={(name) => (old) => ({ ...old, name })}
    />
  );
}
