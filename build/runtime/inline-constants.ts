import ts from 'typescript';
import type { Plugin } from 'vite';
import type { Declarations } from './declarations.ts';

/** As the WebGPU standard fixes them. Its types leave the values out. */
const WEBGPU_FLAGS: Record<string, number> = {
  'GPUBufferUsage.MAP_READ': 0x1,
  'GPUBufferUsage.COPY_SRC': 0x4,
  'GPUBufferUsage.COPY_DST': 0x8,
  'GPUBufferUsage.UNIFORM': 0x40,
  'GPUBufferUsage.STORAGE': 0x80,
  'GPUBufferUsage.INDIRECT': 0x100,
  'GPUTextureUsage.COPY_SRC': 0x1,
  'GPUTextureUsage.COPY_DST': 0x2,
  'GPUTextureUsage.TEXTURE_BINDING': 0x4,
  'GPUTextureUsage.RENDER_ATTACHMENT': 0x10,
  'GPUMapMode.READ': 0x1,
  'GPUShaderStage.VERTEX': 0x1,
  'GPUShaderStage.FRAGMENT': 0x2,
  'GPUShaderStage.COMPUTE': 0x4,
};

const CONSTANT = /(?<![.\w])(?:this\.)?((?:gl|GPU\w+)\.[A-Z][A-Z\d_]*)\b/g;

/** From the DOM's types, which give each its value. */
function webGlConstants({ program }: Declarations): [string, string][] {
  const dom = program.getSourceFiles().find(({ fileName }) => fileName.endsWith('/lib.dom.d.ts'));
  return [...(dom?.statements ?? [])]
    .filter(ts.isInterfaceDeclaration)
    .filter(({ name }) => /^WebGL2?RenderingContextBase$/.test(name.text))
    .flatMap(({ members }) => members.filter(ts.isPropertySignature))
    .flatMap(({ name, type }): [string, string][] =>
      type && ts.isLiteralTypeNode(type) ? [[`gl.${name.getText(dom)}`, type.getText(dom)]] : [],
    );
}

/** Puts numbers in place of the long names of WebGPU's flags and of WebGL's constants. */
export function inlineConstants(declarations: Declarations): Plugin {
  const values = new Map<string, number | string>([
    ...Object.entries(WEBGPU_FLAGS),
    ...webGlConstants(declarations),
  ]);
  return {
    name: 'inline-constants',
    transform: {
      filter: { id: /\/shared\/(engine|runtime)\/.*\.ts$/ },
      handler: (code) => code.replace(CONSTANT, (whole, name: string) => String(values.get(name) ?? whole)),
    },
  };
}
