import { defineWords } from '../../i18n/language';

/** What the controls show for the labels in the templates' Properties blocks. The files stay as they go into Unity. */
export const TEMPLATE_LABELS = defineWords<Record<string, string>>({
  en: {},
  zh: {
    Albedo: '反照率',
    Amplitude: '振幅',
    Bend: '折射强度',
    'Block size in pixels': '色块大小（像素）',
    Bottom: '底部',
    'Camera picture': '摄像机画面',
    Cells: '格数',
    Crest: '波峰',
    Frequency: '频率',
    Gloss: '光泽度',
    Ink: '图案色',
    Metallic: '金属度',
    'Normal map': '法线贴图',
    Paper: '底色',
    'Rim sharpness': '边缘光锐度',
    Saturation: '饱和度',
    Smoothness: '平滑度',
    Texture: '纹理',
    Tint: '色调',
    Top: '顶部',
    Trough: '波谷',
    Vignette: '暗角',
  },
});
