import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { compileEffect } from '#shared/compiler/compile';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import { type EditCost, editCost } from '#shared/compiler/edit-cost';
import type { EffectProgram } from '#shared/compiler/program';
import { type Edit, type Gesture, History } from '#shared/document/history';
import { type Effect, FORMAT_VERSION } from '#shared/document/schema';
import type { BeginChange } from '../ui/change';

/** The open effect, its history, and what it compiles to. Every edit in the window goes through here. */
export const useDocumentStore = defineStore('document', () => {
  let history = new History<Effect>({ sparkloom: FORMAT_VERSION, systems: [] });
  const effect = shallowRef(history.current);
  /** Changes when another effect is opened, as against this one being edited. */
  const loadCount = ref(0);
  const undoLabel = ref<string>();
  const redoLabel = ref<string>();

  const diagnostics = shallowRef<readonly Diagnostic[]>([]);
  /** The last program of this effect that had no errors. */
  const program = shallowRef<EffectProgram>();
  /** The effect has errors, so `program` is missing or behind it. */
  const stale = computed(() => diagnostics.value.some(({ severity }) => severity === 'error'));
  /** Undefined before the first edit, and after one that left errors. */
  const lastCost = ref<EditCost>();

  function compile(): void {
    const result = compileEffect(effect.value);
    diagnostics.value = result.diagnostics;
    lastCost.value =
      result.program && (program.value ? editCost(program.value, result.program) : 'recompile');
    program.value = result.program ?? program.value;
  }

  function followHistory(): void {
    undoLabel.value = history.undoLabel;
    redoLabel.value = history.redoLabel;
    if (history.current === effect.value) return;
    effect.value = history.current;
    compile();
  }

  function load(opened: Effect): void {
    history = new History(opened);
    effect.value = history.current;
    program.value = undefined;
    compile();
    lastCost.value = undefined;
    followHistory();
    loadCount.value++;
  }

  function step(action: () => void): void {
    action();
    followHistory();
  }

  /** Starts one undo step that is made of many edits. */
  function begin(label: string): Gesture {
    const gesture = history.begin(label);
    return {
      apply: (edit) => step(() => gesture.apply(edit)),
      commit: () => step(() => gesture.commit()),
      revert: () => step(() => gesture.revert()),
    };
  }

  /** Connects a field to the document: each of its gestures becomes one undo step. */
  function changeWith<T>(label: string, toEdit: (value: T) => Edit): BeginChange<T> {
    return () => {
      const { apply, commit, revert } = begin(label);
      return { set: (value) => apply(toEdit(value)), commit, revert };
    };
  }

  return {
    effect,
    loadCount,
    undoLabel,
    redoLabel,
    diagnostics,
    program,
    stale,
    lastCost,
    load,
    begin,
    changeWith,
    apply: (label: string, edit: Edit): void => step(() => history.apply(label, edit)),
    undo: (): void => step(() => history.undo()),
    redo: (): void => step(() => history.redo()),
  };
});
