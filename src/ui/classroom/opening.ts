/** What becomes of a pack, a teacher's copy or an answer that comes through Open or in a link. */
import { dequal } from 'dequal';
import type { Assignment } from '../../classroom/assignment/assignment';
import { classroomDocumentIn, refuseIfHuge } from '../../classroom/documents';
import type { ClassroomDocument } from '../../classroom/documents';
import { Library, packedId } from '../../classroom/library';
import type { Kept } from '../../classroom/library';
import { msg } from '../../kernel/message';
import type { Pack } from '../../learn/pack/format';
import { parseJson, Unreadable } from '../../workspace/formats/versioned';
import { fromLinkText } from '../../workspace/link';
import { plainFragment } from '../../workspace/link-text';
import { textOf } from '../../workspace/open/file-kind';
import type { Opened } from '../../workspace/open/file-kind';
import { COURSE_ADDRESS, lessonAddress } from '../lessons/route.svelte';
import { askToKeepWork } from '../workspace/browser-places';
import type { WorkspaceState } from '../workspace/workspace-state.svelte';
import { assignmentAddress, MARKING_ADDRESS } from './addresses';
import { markingOf } from './marking-state.svelte';

function documentIn(data: unknown): ClassroomDocument {
  const document = classroomDocumentIn(data);
  if (document) return document;
  throw new Unreadable('unknown', msg('It is not a lesson pack, an assignment or an answer.'));
}

/** Resolves to the address at which it is found. */
export async function addPack({ saved, notices }: WorkspaceState, pack: Pack): Promise<string> {
  const library = new Library(saved);
  const { id, title, lessons } = pack;
  const kept = library.packs().find((other) => other.id === id);
  const before = kept && (await library.pack(kept).catch(() => null));
  if (!dequal(before, pack)) {
    library.addPack(pack);
    askToKeepWork();
    notices.post({
      tone: 'done',
      text: before
        ? msg('This version of “{title}” has replaced the one that you had. Your answers are kept.', {
            title,
          })
        : msg('Added “{title}” to your lessons.', { title }),
      undo: before ? () => void library.addPack(before) : undefined,
    });
  }
  return lessons.length === 1 ? lessonAddress(packedId(id, lessons[0].id)) : COURSE_ADDRESS;
}

/** One that differs from the copy that is here is kept beside it. */
async function addAssignment({ saved, notices }: WorkspaceState, assignment: Assignment): Promise<Kept> {
  const library = new Library(saved);
  const copies = library.assignments().filter(({ id }) => id === assignment.id);
  for (const kept of copies)
    if (dequal(await library.assignment(kept).catch(() => null), assignment)) return kept;
  const text = msg('You already had another version of “{title}”. Both are kept.', {
    title: assignment.title,
  });
  if (copies.length > 0) notices.post({ tone: 'warning', text });
  askToKeepWork();
  return library.saveAssignment(assignment);
}

/** An answer goes to be marked, and never joins the drafts. */
async function receive(
  workspace: WorkspaceState,
  document: ClassroomDocument,
  path: string,
): Promise<string> {
  if (document.kind === 'pack') return addPack(workspace, document.pack);
  if (document.kind === 'assignment')
    return assignmentAddress(await addAssignment(workspace, document.assignment));
  const { handIn } = document;
  await markingOf(workspace).add([{ path, student: handIn.student, handIn }]);
  return MARKING_ADDRESS;
}

export async function readClassroomFile(file: File, workspace: WorkspaceState): Promise<Opened> {
  refuseIfHuge(file);
  const document = documentIn(parseJson(await textOf(file)));
  return {
    kind: 'other',
    open: async () => void (location.hash = await receive(workspace, document, file.name)),
  };
}

/** Rejects with `Unreadable`. The link leaves the history, so that Back does not open it again. */
export async function openLink(fragment: string, workspace: WorkspaceState): Promise<void> {
  const document = documentIn(fromLinkText(plainFragment(fragment).replace(/^open=/, '')));
  location.replace(await receive(workspace, document, ''));
}
