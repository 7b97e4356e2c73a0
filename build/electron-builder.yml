# What is packaged. A release adds its fuses: see electron-builder.release.yml.
appId: app.sparkloom.studio
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: build
files:
  - assets
  - dist/{preload,shell,stage,window}/**
  # Dawn serves the command line alone: no native addon may load in an Electron process.
  - '!**/node_modules/webgpu/**'
  # Text masks use one weight of the font. Its licence, LICENSE_FONT, stays.
  - '!**/node_modules/@expo-google-fonts/inter/{[1-689]*,*_Italic}/**'
  - '!**/node_modules/@expo-google-fonts/inter/**/*.png'
npmRebuild: false
publish: null
extraMetadata:
  # By this a Linux desktop knows the running window for its menu entry.
  desktopName: sparkloom.desktop
fileAssociations:
  - ext: sparkloom
    name: Sparkloom effect
    description: Sparkloom effect
    mimeType: application/x-sparkloom
    rank: Owner
  - ext: sparkatlas
    name: Sparkloom atlas
    description: Sparkloom atlas
    mimeType: application/x-sparkatlas
    rank: Owner
  - ext: sparkpack
    name: Sparkloom pack
    description: Sparkloom pack
    mimeType: application/x-sparkpack
    rank: Owner
linux:
  target: AppImage
  icon: assets/icons
  category: Graphics
  syncDesktopName: true
appImage:
  # By default its menu entry would turn Chromium's sandbox off.
  executableArgs: []
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: assets/icons/1024x1024.png
  category: public.app-category.graphics-design
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist
  extendInfo:
    NSMicrophoneUsageDescription: The stage can let the level of a sound drive a knob. Nothing is recorded.
win:
  target: nsis
  icon: assets/icons/256x256.png
nsis:
  # electron-builder promises file associations only for such an install.
  perMachine: true
