order: 3
name: Cutout.shader
base:
  properties: { _MainTex: foliage }
  scene:
    mesh: quad
    scale: [2, 2, 2]
    camera: { position: [0, 0, -4], orthographicSize: 1.08 }
    background: [0.04, 0.075, 0.095]
    light: { direction: [0.58, -0.5, 0.64], color: [1.08, 1, 0.84] }
    ambient: [0.2, 0.27, 0.34]

terms:
  uv: { color: green, code: [v.uv, o.uv, i.uv, uv] }
  alpha: { color: pink, code: [texel.a] }
  cutoff: { color: red, code: [_Cutoff] }
  normal: { color: blue, code: [normal] }
  light: { color: yellow, code: [toLight] }
  lambert: { color: purple, code: [lambert] }
  reach: { color: yellow, code: [reach] }

steps:
  - id: finished
    shader: Cutout.shader
    properties: &leaves { _BumpMap: foliage-normal }
    scene: { drag: light }
    featured: [_Cutoff, _BumpScale]
  - id: texture
    shader: steps/texture.shader
    featured: [_MainTex, _Color]
  - id: clip
    shader: steps/clip.shader
    featured: [_Cutoff]
  - id: depth
    shader: steps/depth.shader
    scene:
      rotation: [0, 25, 0]
      camera: &around { position: [0, 0.6, -4.8], orthographicSize: null }
      objects:
        - { mesh: quad, rotation: [0, -30, 0], scale: [1.9, 1.9, 1.9], properties: { _MainTex: fence } }
    featured: [_Cutoff]
  - id: queue
    shader: steps/queue.shader
    properties: { _MainTex: fence }
    scene: { mesh: cube, scale: [1.3, 1.3, 1.3], rotation: [-18, 35, -12], camera: *around, background: skybox }
    featured: [_Cutoff]
  - id: lambert
    shader: steps/lambert.shader
    scene: { drag: light }
    featured: [_Cutoff]
  - id: normal-map
    shader: steps/normal-map.shader
    properties: *leaves
    scene: { drag: light }
    featured: [_BumpScale]
  - id: two-sided
    shader: steps/two-sided.shader
    properties: *leaves
    scene:
      rotation: [0, 10, 0]
      camera: *around
      objects:
        - { mesh: quad, position: [-0.4, -0.12, 0], rotation: [0, 195, -14], scale: [1.8, 1.8, 1.8] }
        - { mesh: quad, position: [0.45, -0.2, 0], rotation: [0, 215, 32], scale: [1.7, 1.7, 1.7] }
    featured: [_Cutoff]
  - id: point-light
    shader: steps/point-light.shader
    properties: *leaves
    scene:
      drag: light
      light: { color: [0.1, 0.16, 0.3] }
      ambient: [0.07, 0.11, 0.18]
      lights: [{ position: [0.45, -0.1, -0.55], color: [1, 0.8, 0.5], intensity: 3.2, range: 3 }]
    featured: [_BumpScale]
  - id: cast
    shader: steps/cast.shader
    properties: *leaves
    scene:
      floor: true
      background: skybox
      camera: { position: [0.9, 2.3, -4.5], target: [0.55, -0.15, 0.5], orthographicSize: null }
      light: { direction: [0.5, -0.6, 0.62] }
    featured: [_Cutoff]
  - id: receive
    from: cast
    shader: steps/receive.shader
    scene:
      objects:
        - mesh: quad
          position: [-0.95, 0.7, -0.95]
          rotation: [20, 20, 0]
          scale: [1.3, 1.3, 1.3]
          properties: { _MainTex: fence, _BumpMap: bump }
          textures: { _MainTex: { tiling: [0.75, 0.75] } }
      camera: { position: [1.5, 1.8, -5.9], target: [-0.2, 0.1, 0] }
    featured: [_Cutoff]
  - id: caster
    from: cast
    shader: Cutout.shader
    scene: { rotation: [0, 180, 0] }
    featured: [_Cutoff]

experiments:
  dead-line:
    before: { from: clip }
    after:
      edit: [&no-clip { find: 'clip(texel.a', replace: '// clip(texel.a' }]
  depth-writes:
    before: { from: depth }
    after:
      edit: [{ find: 'ZWrite On', replace: 'ZWrite Off' }]
  diffuse-fallback:
    before: { from: cast }
    after:
      edit: [&diffuse { find: 'Legacy Shaders/Transparent/Cutout/VertexLit', replace: 'Diffuse' }]

symptoms:
  no-holes:
    broken: { from: lambert, edit: [*no-clip] }
  solid-shadow:
    broken: { from: cast, edit: [*diffuse] }
  renamed-cutoff:
    broken:
      from: cast
      edit:
        - { find: '_Cutoff ("Alpha', replace: '_Threshold ("Alpha' }
        - { find: 'float _Cutoff', replace: 'float _Threshold' }
        - { find: '- _Cutoff', replace: '- _Threshold' }
      featured: [_Threshold]
  missing-color:
    broken:
      from: cast
      edit:
        - { find: "        _Color (\"Tint\", Color) = (1, 1, 1, 1)\n", replace: '' }
        - { find: '_MainTex_ST, _Color;', replace: '_MainTex_ST;' }
        - { find: ' * _Color;', replace: ';' }
  dark-back:
    broken:
      from: two-sided
      edit: [{ find: 'MappedNormal(i) * face', replace: 'MappedNormal(i)' }]
  dark-fringe:
    broken:
      from: queue
      properties: { _MainTex: foliage-on-black, _Cutoff: 0.2 }
      scene:
        mesh: quad
        scale: [3, 3, 3]
        rotation: [0, 0, 0]
        camera: { position: [0, 0, -4] }
        background: [0.86, 0.92, 0.95]
      featured: [_MainTex, _Cutoff]
    cured:
      textures: { _MainTex: { alphaIsTransparency: true } }
  jagged:
    broken:
      from: queue
      scene: { mesh: quad, scale: [3, 3, 3], rotation: [0, 0, 41], background: [0.02, 0.03, 0.05] }
    cured:
      edit:
        - { find: 'ZWrite On', replace: "ZWrite On\n        AlphaToMask On" }
        - find: "float3 albedo = Albedo(i.uv);\n                return float4(albedo, 1);"
          replace: "float4 texel = tex2D(_MainTex, i.uv) * _Color;\n                float perPixel = max(fwidth(texel.a), 0.0001);\n                float cover = (texel.a - _Cutoff) / perPixel + 0.5;\n                clip(cover);\n                return float4(texel.rgb, saturate(cover));"
  thinning:
    broken:
      from: clip
      properties: { _Cutoff: 0.75 }
      scene:
        position: [-0.53, 0.53, 0]
        scale: [1, 1, 1]
        objects:
          - { mesh: quad, position: [0.53, 0.53, 0], textures: { _MainTex: { tiling: [4, 4] } } }
          - { mesh: quad, position: [-0.53, -0.53, 0], textures: { _MainTex: { tiling: [9, 9] } } }
          - { mesh: quad, position: [0.53, -0.53, 0], textures: { _MainTex: { tiling: [18, 18] } } }
    cured:
      textures: { _MainTex: { preserveCoverage: 0.75 } }
      scene:
        objects:
          - {
              mesh: quad,
              position: [0.53, 0.53, 0],
              textures: { _MainTex: { tiling: [4, 4], preserveCoverage: 0.75 } },
            }
          - {
              mesh: quad,
              position: [-0.53, -0.53, 0],
              textures: { _MainTex: { tiling: [9, 9], preserveCoverage: 0.75 } },
            }
          - {
              mesh: quad,
              position: [0.53, -0.53, 0],
              textures: { _MainTex: { tiling: [18, 18], preserveCoverage: 0.75 } },
            }

exercises:
  stencil:
    starter: { from: clip }
    solution:
      edit: [{ find: 'texel.a - _Cutoff', replace: '_Cutoff - texel.a' }]
    alternative:
      edit: [{ find: 'clip(texel.a - _Cutoff);', replace: 'if (texel.a > _Cutoff) discard;' }]
    wrong:
      edit: [{ find: 'texel.a - _Cutoff', replace: '1 - texel.a - _Cutoff' }]
    views:
      - {}
      - { properties: { _Cutoff: 0.8 } }
      - { properties: { _MainTex: alpha-ramp, _Cutoff: 0.3 } }
  backlight:
    starter:
      from: two-sided
      edit:
        - {
            find: 'Range(0, 2)) = 1',
            replace: "Range(0, 2)) = 1\n        _Through (\"Light through\", Range(0, 1)) = 0.7",
          }
        - { find: 'float _Cutoff, _BumpScale;', replace: 'float _Cutoff, _BumpScale, _Through;' }
      scene: { objects: [], drag: light, light: { direction: [0.5, -0.4, -0.75] } }
      featured: [_Through]
    solution:
      edit: [{ find: 'saturate(lambert)', replace: '(saturate(lambert) + saturate(-lambert) * _Through)' }]
    alternative:
      edit: [{ find: 'saturate(lambert)', replace: '(lambert > 0 ? lambert : -_Through * lambert)' }]
    wrong:
      edit: [{ find: 'saturate(lambert)', replace: 'abs(lambert) * _Through' }]
    views:
      - {}
      - { properties: { _Through: 0.3 }, scene: { light: { direction: [-0.3, -0.2, -0.9] } } }
      - { properties: { _Through: 0.4 }, scene: { light: { direction: [0.5, -0.4, 0.75] } } }
  dissolve:
    starter:
      from: clip
      edit:
        - find: 'Range(0, 1)) = 0.5'
          replace: "Range(0, 1)) = 0.5\n        [NoScaleOffset] _NoiseTex (\"Noise\", 2D) = \"gray\" {}\n        _Burn (\"Burnt away\", Range(0, 1)) = 0.3\n        _BurnWidth (\"Edge width\", Range(0.01, 0.4)) = 0.15\n        _BurnColor (\"Edge\", Color) = (1, 0.45, 0.05, 1)"
        - { find: 'sampler2D _MainTex;', replace: 'sampler2D _MainTex, _NoiseTex;' }
        - { find: '_ST, _Color;', replace: '_ST, _Color, _BurnColor;' }
        - { find: 'float _Cutoff;', replace: 'float _Cutoff, _Burn, _BurnWidth;' }
      properties: { _NoiseTex: noise }
      featured: [_Burn, _BurnWidth]
    solution:
      edit:
        - find: 'return float4(albedo, 1);'
          replace: "float unburnt = tex2D(_NoiseTex, i.uv).r - _Burn;\n                clip(unburnt);\n                float cool = saturate(unburnt / _BurnWidth);\n                return float4(lerp(_BurnColor.rgb, albedo, cool), 1);"
    alternative:
      edit:
        - find: 'return texel.rgb;'
          replace: "float grey = tex2D(_NoiseTex, uv).g;\n        if (grey < _Burn) discard;\n        float heat = max(0, 1 - (grey - _Burn) / _BurnWidth);\n        return texel.rgb * (1 - heat) + _BurnColor.rgb * heat;"
    wrong:
      edit:
        - find: 'return float4(albedo, 1);'
          replace: "float grey = tex2D(_NoiseTex, i.uv).r;\n                clip(grey - _Burn);\n                return float4(lerp(_BurnColor.rgb, albedo, saturate(grey / _BurnWidth)), 1);"
    views:
      - {}
      - { properties: { _Burn: 0.55, _BurnWidth: 0.3, _BurnColor: [0.2, 0.6, 1, 1] } }
      - { properties: { _Burn: 0.25, _MainTex: fence } }

urp: { from: finished, shader: CutoutUrp.shader, mark: { from: Light sun, to: LIGHT_LOOP_END } }
