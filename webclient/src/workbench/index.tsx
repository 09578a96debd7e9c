import { t } from '../i18n/shell';

export default function Workbench() {
  return <h1>{t().nets}</h1>;
}
