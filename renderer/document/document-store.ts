import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { compileEffect } from '#shared/compiler/compile';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import { type EditCost, editCost } from '#shared/compiler/edit-cost';
import type { EffectProgram } from '#shared/compiler/program';
import { onlyMoved } from '#shared/document/only-moved';
import { type Effect, FORMAT_VERSION } from '#shared/document/schema';
import { useEditHistory } from './edit-history';

/** The open effect, its history, and what it compiles to. Every edit in the window goes through here. */
export const useDocumentStore = defineStore('document', () => {
  const blank: Effect = { sparkloom: FORMAT_VERSION, systems: [] };
  const { current: effect, ...history } = useEditHistory(blank, compile);

  const diagnostics = shallowRef<readonly Diagnostic[]>([]);
  /** The last program of this effect that had no errors. */
  const program = shallowRef<EffectProgram>();
  /** The effect has errors, so `program` is missing or behind it. */
  const stale = computed(() => diagnostics.value.some(({ severity }) => severity === 'error'));
  /** Undefined before the first edit, and after one that left errors. */
  const lastCost = ref<EditCost>();

  let lastSeen = blank;

  function compile(cause: 'load' | 'edit'): void {
    const isMove = cause === 'edit' && onlyMoved(lastSeen, effect.value);
    lastSeen = effect.value;
    if (isMove) {
      lastCost.value = stale.value ? undefined : 'none';
      return;
    }
    const result = compileEffect(effect.value, program.value);
    diagnostics.value = result.diagnostics;
    if (cause === 'load') {
      lastCost.value = undefined;
      program.value = result.program;
      return;
    }
    lastCost.value =
      result.program && (program.value ? editCost(program.value, result.program) : 'recompile');
    program.value = result.program ?? program.value;
  }

  return { effect, ...history, diagnostics, program, stale, lastCost };
});
