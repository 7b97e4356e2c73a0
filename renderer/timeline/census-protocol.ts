import type { Census, CensusRequest } from '#shared/timeline/census';

export interface CensusWorker {
  take(request: CensusRequest): Promise<Census>;
}

export interface CensusOwner {
  onProgress(soFar: Census): void;
}
