import { net } from '../desk/desk';
import { text } from '../text/text';

/** Stands beside whatever is said of how the net behaves, if that is not all its file said. */
export function SkeletonNote() {
  const features = net.value.skeleton?.map(({ name, line }) => text().featureAt(name, line));
  if (!features) return null;
  return <p class="claim skeleton-note">{text().skeletonNote(features.join(', '))}</p>;
}
