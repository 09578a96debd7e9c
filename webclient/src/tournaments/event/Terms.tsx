import { span } from '../../i18n/format';
import { to } from '../../shell/router';
import { PlayerName } from '../Name';
import { text } from '../text/text';
import { describeStage } from '../text/wording';
import { useShowing } from './context';

export function Terms() {
  const { bulletin, games } = useShowing();
  const { terms, organisers, tournament_id: id } = bulletin;
  const words = text().terms;
  const hasMatches = terms.stages.some(({ format }) => format !== 'contest');
  const sentences = [
    (terms.by_invitation ? words.byInvitation : words.open)(terms.capacity),
    terms.check_in_minutes > 0 && words.checkIn(span(terms.check_in_minutes * 60)),
    hasMatches && words.seeding[terms.seeding],
    hasMatches && words.grace(span(terms.grace_seconds)),
    terms.delay_seconds > 0 && words.delay(span(terms.delay_seconds)),
    terms.appeal_seconds > 0 && words.appeal(span(terms.appeal_seconds)),
    terms.signed && words.signed,
  ];
  return (
    <section class="card stack" aria-label={words.title}>
      <h2>{words.title}</h2>
      {terms.stages.map((stage) => (
        <p>
          <b>{text().formats[stage.format]}.</b> {describeStage(stage, games, terms.game)}
        </p>
      ))}
      <p>{sentences.filter(Boolean).join(' ')}</p>
      <p class="aside">
        {words.organisedBy}{' '}
        {organisers.map((player, index) => [
          index > 0 && ', ',
          <a key={player} href={to.player(player)}>
            <PlayerName player={player} />
          </a>,
        ])}
      </p>
      <h3>{text().broadcast}</h3>
      <div class="cluster">
        <a class="button" href={to.broadcast(id)}>
          {text().broadcastOne}
        </a>
        <a class="button" href={to.broadcast(id, { view: 'four' })}>
          {text().broadcastFour}
        </a>
        <a class="button" href={to.broadcast(id, { transparent: 1 })}>
          {text().broadcastClear}
        </a>
      </div>
    </section>
  );
}
