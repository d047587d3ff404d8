/** The commands for those who write lessons. Each is loaded only when it is asked for. */
import { Argument, type Command } from 'commander';
import { LANGUAGES } from '../learn/translation/words';
import { t } from './language';
import { doOption } from './options';

export function addCommands(teacup: Command): void {
  teacup
    .command('check')
    .description(t("judge an answer by a lesson's goals"))
    .argument('<LESSON>', t("a lesson's folder, or the id or number of a lesson of the course"))
    .argument('<FILE>', t('the answer, which may import files beside it, or a folder of its files'))
    .addOption(doOption(t('an action that is part of the answer; may be repeated')))
    .option('--json', t('print the report as one JSON object'))
    .action(async (lesson, path, options) => (await import('./check')).check(lesson, path, options));
  teacup
    .command('pack')
    .description(t('prove a folder of lessons, and write it as one file for Open'))
    .argument('<DIR>', t("a folder of lessons' folders, or one lesson's folder"))
    .option('--title <TEXT>', t("the pack's title, in place of the folder's name"))
    .option('-o, --out <FILE>', t('where to write it, in place of TITLE.teacup-pack.json'))
    .action(async (folder, options) => (await import('./pack')).pack(folder, options));
  teacup
    .command('translate')
    .description(t('give each lesson a PO file, to fill in with its translation'))
    .addArgument(new Argument('<LANGUAGE>').choices(LANGUAGES.map(({ code }) => code)))
    .argument('<DIR>', t("a folder of lessons' folders, or one lesson's folder"))
    .action(async (language, folder) => (await import('./pack')).translate(language, folder));
}
