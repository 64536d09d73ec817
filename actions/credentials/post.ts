import { removeSavedFolder } from '../private-folder.ts';
import { runAction } from '../run-action.ts';

await runAction(removeSavedFolder);
