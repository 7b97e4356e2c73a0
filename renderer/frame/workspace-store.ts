import { defineStore } from 'pinia';
import { type InjectionKey, ref } from 'vue';

export const WORKSPACES = ['Effect', 'Atlas', 'Pack', 'Stage'] as const;
export type Workspace = (typeof WORKSPACES)[number];

/** The workspace that a component lies in. */
export const ENCLOSING_WORKSPACE: InjectionKey<Workspace> = Symbol('workspace');

export const useWorkspaceStore = defineStore('workspace', () => ({ shown: ref<Workspace>('Effect') }));
