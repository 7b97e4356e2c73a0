import type { Fix } from '../../compiler/diagnostic';
import { figure } from '../../messages';
import type { Edit } from '../history';
import { setCapacity } from './systems';

/** What a diagnostic's fix is called, and the edit that makes it. */
export function editForFix(fix: Fix): { title: string; edit: Edit } {
  switch (fix.kind) {
    case 'setCapacity':
      return {
        title: `Raise capacity to ${figure(fix.capacity)}`,
        edit: setCapacity(fix.system, fix.capacity),
      };
  }
}
