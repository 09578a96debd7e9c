/** Pages whose code is fetched only when they are first shown. */
import type { ComponentType } from 'preact';
import { Await, useAnswer } from '../ui/Await';

function lazy<Props extends object>(load: () => Promise<{ Page: ComponentType<Props> }>) {
  return (props: Props) => (
    <Await answer={useAnswer(load, [])}>{({ Page }) => <Page {...props} />}</Await>
  );
}

export const AuditPage = lazy(() => import('../audit/pages/Audit'));
export const MeetingPage = lazy(() => import('../tournaments/meetings/Page'));
export const OwnMeetingsPage = lazy(() => import('../tournaments/meetings/Own'));
export const ModerationPage = lazy(() => import('../moderation/Page'));
export const PeoplePage = lazy(() => import('../people/Page'));
export const PlayerPage = lazy(() => import('../profile/Page'));
export const SeriesPage = lazy(() => import('../tournaments/meetings/Season'));
export const TournamentFormPage = lazy(() => import('../tournaments/form/Page'));
export const TournamentPage = lazy(() => import('../tournaments/event/Page'));
export const TournamentsPage = lazy(() => import('../tournaments/lists/Page'));
export const RoomPage = lazy(() => import('../lobby/RoomPage'));
