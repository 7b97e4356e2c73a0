import materialsSource from '#shaders/materials.wgsl?raw';

export const gpuMaterials = { materialsSource };
