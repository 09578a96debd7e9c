import { bindings, keyName, type Action } from '../input/bindings';
import { text } from '../text/text';

/** The player's own keys for some actions. */
export function KeyList({ actions }: { actions: Action[] }) {
  return actions.map((action) => (
    <div key={action}>
      <span>{text().actions[action]}</span>
      {bindings.value[action].map((code) => (
        <kbd key={code}>{keyName(code)}</kbd>
      ))}
    </div>
  ));
}
