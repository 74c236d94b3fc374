// Replays that must play the same for ever, in every JavaScript engine. See printGolden.ts.
import type { Outcome } from './outcome';

export const GOLDEN: readonly { name: string; replay: string; outcome: Outcome }[] = [
  {
    name: 'classic',
    replay: 's1r6y-Hn9xkRmxgG5-HkqI_TE7_SHe08TfDbFhqGLNyO0Um9xivyBfiyU03v9ylx',
    outcome: { status: 'over', ticks: 250, scores: [23], digest: '61906cba' },
  },
  {
    name: 'mode bonus',
    replay:
      's1rb4-VD1aQV3nte6uBLlhPx6YZn4WrJCNAJBx0hctVhCrr10lqeVQsI3TMPHWKbnHDSr0jZpHDRxUpwGzZeoR4JiVntN_HV-UGxipRCwa1e1i5kg',
    outcome: { status: 'playing', ticks: 400, scores: [38], digest: '960a0089' },
  },
  {
    name: 'mode bricks',
    replay:
      's1rb4-VjqGFgBveaEKCsxleqzxvoYXV-8Dnk_EPdm9CGne3rxXYmVt0ya6s8Tu1QFyq6h25sSrWYQI7UO1od5S5z3U40KJa3amx3PRmtcc36RrhA4VzkwRSg0tyi9sk',
    outcome: { status: 'playing', ticks: 400, scores: [24], digest: '78bc5a44' },
  },
  {
    name: 'mode cheese',
    replay:
      's1rb4-VQ9WjJIKz-g78umviJcfkxEyQEsmRNitPOzEvIJ8QeTwtFs_LDYv3Wv6E4T9y5BeCPWcEJ6AXgwWtC59opvQaa4fLH00oE_V4FtInm92uxzqIWPmzQR6Jd0irzPU1dze7r5',
    outcome: { status: 'playing', ticks: 400, scores: [42], digest: 'd13c0cc5' },
  },
  {
    name: 'mode mirror',
    replay:
      's1rb4-VY9WjJIK0CIEx_FappivqIocHVYBtNL1oJNzEsOYH0DSuw2nhrOw9fTnQUk8gf7LfUOV0Ma-OjzNAImpGzS4iXVAE1hI0x28NMH41xz5ssu',
    outcome: { status: 'playing', ticks: 400, scores: [27], digest: '188092d1' },
  },
  {
    name: 'mode peaceful',
    replay:
      's1rb4-Vw59wez5-BQJuLwZ0XbFYnP-ZSyGQ1XCIRYRRtOY-h6qwp8oV_MhHfcdXNnVKt-3M9ChduUzZV8Z7FBakwIpHX0BSX2AnpCnzP4QEBcAvlonsA14ppmpr',
    outcome: { status: 'playing', ticks: 400, scores: [34], digest: '62b3b5cc' },
  },
  {
    name: 'mode poison',
    replay:
      's1rb4-V459wehxJw0dsVaJhI0bRMboHvcrehP5xqsJODNa5F9vr7mIyjccV1Bnkc6yLkXzfJiASE2vPSxfCbnDxP6URSKDTpXLFmqtcALM1vYruQ0qa60ly',
    outcome: { status: 'playing', ticks: 400, scores: [31], digest: 'ac5bd09b' },
  },
  {
    name: 'mode portals',
    replay:
      's1rb4-VUPVoyVIgm1HY7VV4a_mFpEN-6BVByNkP8pHvXCiKn6l2LxewKfDEkhZ0xb0CChKD1LxG0ItHprGyFItejM_ICK2ErHWVE6vM11-pzlpmmjN1aqhu2FhAXdx3A0mzwfvx',
    outcome: { status: 'playing', ticks: 400, scores: [40], digest: '84fd1355' },
  },
  {
    name: 'mode runaway',
    replay:
      's1rb4-VWPVoyVIgm4iuOz4PW0rZgS7HpuDljW8gG-C7LRpCImnTu-yDlxaMa8d0LAoKdrsc3H_kNlhc2Iv1vVxq13vhbaprac4vi_F9I66gKNuwZfdFhHISxypOcwyenixivMB4Cs1holwf7',
    outcome: { status: 'playing', ticks: 400, scores: [27], digest: '5081cd68' },
  },
  {
    name: 'mode statues',
    replay: 's1r62-VcPVoyVIgnB4zXv-qtJtwFPgktGZ-BK67iWgscb2vCTLWxaDJkWIzM3VAEV6pvN4Zg7mTB01r4mmkr',
    outcome: { status: 'over', ticks: 218, scores: [18], digest: 'e9d8eb0b' },
  },
  {
    name: 'mode twin',
    replay: 's1r5x-VePVoymJOcLCAgDT34psXNIY-BkxfbKQlKoHzh2vjhYz7fvK-gA5oSfLvKG7XiSqhAlUszwX-_XG10f1uqo',
    outcome: { status: 'over', ticks: 213, scores: [19], digest: '61661c81' },
  },
  {
    name: 'all modes',
    replay:
      's1rb4-us-hH3o8bJnsPIOLdjM_Vew9O409fDxfMUt9iMED2Ymx00MrJC4KPFogUPqiua-m5BcM6JgCFgvYDdVf9AXeSFDW02OmjYyXODfFRF8Sjhp7rRpT3hPz8cYZjUVHT5O8JTOa2spjPdQY3LbsR1fugyKBBCHA6LV5Jdc4Srrgz3fNlgsWEHGQQFlpD6Pr4P-AkD2ago6QTwsSOXtSMmbq0unrlmi',
    outcome: { status: 'playing', ticks: 400, scores: [22], digest: '4e8ea9db' },
  },
  {
    name: 'level garden',
    replay:
      's1rb4-V26dS2OJ5cLCHqu-e8S_fStuI0dWRJrZqeIodQZhB1OxkygjcMXwcvEBg7o1MaCKpeZdtUvAxWdlQr3W3xd1gkD8dbKwJUuRj-q3lZRIJWLYgdtAeJRXCftPVIqbnY9aU8vylu_lMrSmqvnN0dt5yyw',
    outcome: { status: 'playing', ticks: 400, scores: [21], digest: 'ff9813cb' },
  },
  {
    name: 'level pillars',
    replay:
      's1rb4-V86dS2cAH-06_wYzDLQM0BJz-QVR-b2pJCG7g8xoeebOCpCyPpal7sJePjm6jPOnLwiYmAVTAljqUWBSka8LxxywKDtSKZHBQMS_ePr1oFBh__mmtS3XgezhsQ5d7T6U6gruWMxUHJi_ct2JsJ4PFSZqrVL_JAM0wy81j8',
    outcome: { status: 'playing', ticks: 400, scores: [26], digest: '92a31db7' },
  },
  {
    name: 'level crossroads',
    replay:
      's1rb4-V-6dS2Yl1Qut8PRGsnk53LBzCqZxomM2FNHe-7ipIswb1DsFLPZpAR3N1aGHKdYftmNbgVrz_GkImz9ngLADR-YCEkQ6AhqXxAXSk-S1o6fgFsbfYRjB3cdWEbOo3in6ChrLYg03uquqg',
    outcome: { status: 'playing', ticks: 400, scores: [9], digest: '5f3978af' },
  },
  {
    name: 'level wormholes',
    replay:
      's1rb4-rsVg6HYjFcfnNdLy7YIk0VWqOes1_dKngAXxq7hWXeXBBoZkSa-cJS_JlJ_FrrNmz-JsQ6nOpZYbZgNB40uJlpmDSeXhkcEKiE9BbtTAevGKdPY114A85oPMPcYyK_TfQvByrpaWW8cE5QX1F2ASNXTMHMWGmEqUKgkd1KyF0B-R3b5EVqgcxLcsWsguz5XdmVA0wyaexo',
    outcome: { status: 'playing', ticks: 400, scores: [21], digest: 'e6082a7c' },
  },
  {
    name: 'level rooms',
    replay:
      's1rb4-r8Vl-HYj9HuaI29iQ_JY8KuNK7_deJWInIfwSy81vDEY3neVBqILvXXqT8BTULBFUYviKTSB09t0nwL7CmeSYi7P6GXmV6v8iLnv-7eQtKp2a7smHHMXk8KR8myXw8LE8Jjf8Vk1qzyhkouR6WbLPb0I-2pk5UJ5pL8BofebC1JB3kDyWw1hccjfk',
    outcome: { status: 'playing', ticks: 400, scores: [14], digest: '74dc243b' },
  },
  {
    name: 'level diamond',
    replay:
      's1rb4-r9DXCw5O8xDOGWgva_0zFtE8IXbCvHq_CFxVXK95EpIIGAWDAL_fgDnQAg4QlYA0d0nCe4jtZyPwjRvz9NgpPbu16ZiP0BBOfPntWBw_uQPD4ar4j4fpS5QhEwksgQb9p5WbdvzHhPq5-SqWAZ2-dTNezh3AtNrAkMqLqEgu-A077p8qg',
    outcome: { status: 'playing', ticks: 400, scores: [10], digest: 'ba75a26d' },
  },
  {
    name: 'level vault',
    replay:
      's1rb4-r9DX3pg9Yqbg2iffrNEHVM5UbUlqT7BDPuM59tnY1D4SDeQBNBcYljOsKqM6t2N7Ok5nmZK8948pjUn5DSmLMTBWVUrJaKaDb4zrXjwrS0MgZTjD0z4qeLhQWec6Gp3E6TwS_0NRwTyKxg0c1avfm',
    outcome: { status: 'playing', ticks: 400, scores: [2], digest: 'd0a3607a' },
  },
  {
    name: 'level labyrinth',
    replay:
      's1rb4-r9DZTLQLyzOs_yd_BAstK9PP-I4jnEIryxuCHuMEAQ9xbdvWyfSHYUvPAvCtP_YgyEROpgOdIqTzGuE8EP1-IBjP1hzYWdOmHKrpql37oh3TJWTLBavFFKFIcDfWE9RNJBdbsMd1AkMdu3h5v0M9VyVH1E-TSEitavEoelXELN5n5Fid1g006w3ne',
    outcome: { status: 'playing', ticks: 400, scores: [4], digest: '2effeae0' },
  },
  {
    name: 'two players',
    replay:
      's1r5b-Vdu000xd8lLTYQNzTPkdn2kUYOLbeHZMmqvjg1JuRwkDZHiopBlrj8FAjcB4R4J9Id50NloWp2I4EKMZaJjg92C1aw2etLyL3WBE3k0H9e33V1B6tiOxzDN0mGQhnQ015mm3h',
    outcome: { status: 'won', ticks: 191, scores: [5, 14], digest: 'fd42e3d3' },
  },
  {
    name: 'three players',
    replay:
      's1rb4-VfOqHtr02E6W5pHvwqzcmSOS2qUgTL-CqpoXp2mVv4ctfwkgoer6SSMPgmiuBZjQ5hy95ltqX93oEBBzzb1mjuxajORzXiMnmy3PCWnsIroZT-ZOP8AQdQEWQvdm9IgWi7g6wpdvEH5CPFJac5kq1MZfG_my4xFgHK9SZLE5d28_Vx7i3KmUI_1h6bPgQQJ2htUV9E53mQD00xFUQ6vSutf8VJNB0Z0JSYcfYoheQw6G07DtNxm41ey8vj6PJh9Auakz8k2Er3nG7R2dWLxIJq4WcGFL1vmr_O10rnZ5S-om8tUX88SHTRMWOMkZEeHfDZuwojzRl2DGAyPe1bjiIBAHHGvOQg1ajjbvf',
    outcome: { status: 'playing', ticks: 400, scores: [35, 36, 6], digest: '6fee8b0' },
  },
  {
    name: 'four players',
    replay:
      's1r3w-VfutBkhvRHXiWdtfo_uArOJclaJHwBhJJ0iY_03J6DtLtcClKi6F5_kELon0EJOEarPpW3UdB-ElEruZcHZ8WmpPHnTL9QsIdYzxaMpangpt_TGx7A31aNdBjuQRwyort43t1VgbHAEiKxfuD0fmegInzUgeXgkTxNUGxDbZKnVq_zniKBHCyT4Z50iHaIF6OeQalJn7QirPhaZohU16o9iE1SEGdn3HdhIiOjQs2RwZS0JCnk4SNQ1hepvr8',
    outcome: { status: 'won', ticks: 140, scores: [20, 18, 13, 17], digest: 'a82fdd71' },
  },
  {
    name: 'random start and a speed curve',
    replay:
      's1r9-Xcq9GBWuviyINY2jwJ47J9E0PEutG8B6UIW_tTYYN1N900eQRt8MxH2daKpSUwyL4LMaW-1Ws6Q9LrePBcN0DQ07cofxh',
    outcome: { status: 'over', ticks: 9, scores: [2], digest: 'fffe8dc2' },
  },
  {
    name: 'given body and food',
    replay:
      's1rb4-XWv54DulAyYW3wWHR_v6nsKiydYzlSgUiRD74l9ZuA5CLhIl81Jmiia5mlo3rDCE9iYP5p7SrWn0JQn-Aapbxee8jDmpdHHD0nf73pg',
    outcome: { status: 'playing', ticks: 400, scores: [34], digest: '8534355d' },
  },
  {
    name: 'crowded board',
    replay: 's1rw-rUffbmtPF5_BWfeB4vpo9mObg4OogP1uhRfMkUQ1v3sd4u',
    outcome: { status: 'won', ticks: 32, scores: [13], digest: 'c723eb2' },
  },
  {
    name: 'daily',
    replay:
      's1r3p-r9DeCQ2g4JRK5H6usVCv9JeeMS7snN__r1lHDcGMZyEDb2XbfwMrzJuD3Mhx2dgnZJhaGLm9LhjP7_-BwhX4_pThdlwiPZdTt-Ji6eI4B-6RufMijY5-pQU14x0bm9',
    outcome: { status: 'over', ticks: 133, scores: [8], digest: '91a30ea9' },
  },
];
