/** What the page says if the app's script does not load. Nothing can be fetched then, so the build writes it into index.html. */
import { msg, sentences } from '../../kernel/message';

export const LOAD_FAILURE = [
  msg('Teacup could not be loaded'),
  sentences(msg('Check the connection, then reload the page.'), msg('Your saved work is not affected.')),
];
