import { defineStore } from 'pinia';
import { newPack } from '#shared/pack/pack';
import { useEditHistory } from '../document/edit-history';

/** The open pack and its history. Every edit in the Pack workspace goes through here. */
export const usePackStore = defineStore('pack', () => useEditHistory(newPack()));
