import glslMaterials from '#shaders/materials.glsl?raw';

export const webGlMaterials = { glslMaterials };
