// Written by the first release, with the outcomes that it gave. People hold links like these, so none ever changes.
import type { Golden } from './outcome';

export const FORMAT_1: readonly Golden[] = [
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
  {
    name: '1 on 11 × 9 with walls: bonus cheese mirror poison portals',
    replay:
      's1r1d-uj4nH8kF5AbFybMIQS7JZlX4yqqw81_w5jD1VBdIx8DrJwyyPuXEX0paIi6MoM2XGyLt7skrp4LfGlK9-wD_fDk0VZSagxiphpS4cRV0JJqr0xL1u_blqqZuji0H0b974t0',
    outcome: { status: 'over', ticks: 49, scores: [37], digest: '809ca970' },
  },
  {
    name: '1 on 7 × 12 with walls: bonus cheese mirror poison statues',
    replay:
      's1r2c-qmQvOcPhEsZAPOCmlk3voIZ20SVFg7NufCo7RMzVU-fTEvwlne9XEuoDkYHJjIZsf-YDKuVsgneuNqQ4HDWbeSPBQc1RWak_HNmUzqEAMn2XIsaWOounY_kaKzd0mpWtaqYBhaM6qsUzg3cqA401mhty6r',
    outcome: { status: 'over', ticks: 84, scores: [38], digest: '301bc074' },
  },
  {
    name: '1 on 22 × 16 with walls: mirror peaceful',
    replay:
      's1r8c-r8ViEgnG9g4MXi4Q3Zh2wcIHeshXRwav0JcMnOzLVt4VI1tF3Gz9wICvI5jfGsxQebFFmSTKGF7n1sQ_QnjIqBoTaM5mG-simJTk9XMzGsF-H8opBm69fLTu9TpKMyVS6sWsp_hxnLTEOo4CqH-MXVBt37SY0XFskvXHawSN_NIgCjM5px6EXKEnkHva7cMtNetxBxt9WJbXRCUndYto1NrcNA077mt67',
    outcome: { status: 'playing', ticks: 300, scores: [14], digest: 'c99a6259' },
  },
  {
    name: '1 on 18 × 16 with walls: cheese mirror peaceful portals',
    replay:
      's1r8c-Xcq9-Xp1FchcYkMRTt6ZquH9eulxkKeluGQ2hLeue77r9miEDup8To0ndUTTVfmDzL_ZLQzpySQWfPWMZ1-LTEHmTLc9yhhcWTbaB63pBqbUw__9KPZFXGj1aLDXKI2A6Lm1ByOmZO8QC1C38F9yuP37wqzG_2WB-CiDGg1piuo2w',
    outcome: { status: 'playing', ticks: 300, scores: [17], digest: '56dd8cd5' },
  },
  {
    name: '1 on 12 × 9 with walls: cheese peaceful poison runaway statues twin',
    replay:
      's1r8c-uz38EutIcjMsSf7aBijDLcC44yG4jms6nGq386gP4z3x_efiX5DBOfFFhxR3_E5VCBdEQPdfcFEAX-CQVo9s5qzNu9qwf5FRXZKlAgCPvHhNuDi-UGnY8JsHmHxdZ3bsQ1__6CUDINo6OV1_SVZLvn-OmBFtoOIgfmi-4TnHqpH0DbvavSVvGehCzWzOPOdvGnwijOvwXFnDgUkYrU_hbmdT1vgg71w',
    outcome: { status: 'playing', ticks: 300, scores: [20], digest: '68c5bcbe' },
  },
  {
    name: '1 on 11 × 5: bonus cheese mirror peaceful poison portals statues twin',
    replay:
      's1r8c-uk8KRhBlNdq0bw9Jh7XppMqX9ZJvWiRNgzho_61gXYVo528NzYL3h-rhjZQ34MGUx1T6nIKEq2ioN9KTQzwMZY6wJw__N7rjDRfDKKKMqlY3eb0YYxnb4anJq5xD7rxg1dXgRVoFVz-C_aD-xdiU8utnpCnJzNOBI_KK0ki7vxk',
    outcome: { status: 'playing', ticks: 300, scores: [35], digest: 'c1006178' },
  },
  {
    name: '1 on 14 × 11 with walls: peaceful portals',
    replay:
      's1r8c-v05SFuc4VAT2M_MB-MFPzMAi9fMplaSnLICFOW8ZjIrJJJh9PpVhpP-djtvSD1yWqgRCf0DLL4-133ge0cU7YdhdDuhPQxwfllpnoOPNs0RkHDv-VBR8eM4lxDNN4JfXimaN8VZjmOKtZisgUenoNyyThp-cUBj9Ds5sOt-vZQieAw0hi8gws',
    outcome: { status: 'playing', ticks: 300, scores: [29], digest: '999a2b28' },
  },
  {
    name: '1 on 11 × 5: cheese peaceful',
    replay:
      's1r4i-uk8KRhBmsrs0BAfFeqS8Qczx0ItvAZQl5GpKgkZErbJVTotHNCse2yxhOCm3S07wZfY0ysFFzdr0_EgfvnQD6IsgWlpjuwjL80g4ubgQM2wjQW1vZe72V94H74OGoWRcL9kz-2o04ug3xx',
    outcome: { status: 'over', ticks: 162, scores: [31], digest: 'b86cb5cd' },
  },
  {
    name: '1 on 18 × 16 with walls: bonus bricks mirror portals twin',
    replay:
      's1r8c-Xcq9-XqH5oaOtbeZQ0G0DsnVYUx2vY0hCe-g5xC_shDmV-hAj3_y7zhpqKzHYI_K5aVuXVTS99c7axhE1be9wwfCQ0cfaljVW2gP-qbfB0_MO2KMNahjtqb0OmOy9F7-RxP0ELkTOmFr_DLGW8QkpMEJLbuU5awsRWt4r6op3fY2qYcFJMEvtJMzMbPS1JG3KkCha6Vx3voz9g1AiLyPQMa3X4gNrUSCMP-s2IUXOzpunw006tnq0',
    outcome: { status: 'playing', ticks: 300, scores: [29], digest: '8db1aab6' },
  },
  {
    name: '1 on 18 × 16: bonus bricks peaceful poison runaway statues twin',
    replay:
      's1r8c-Vddq6Zkho7JHD0cVWI9W5cjbCdPBvIXGB6ptOOUnvA1kCZGxWZWRSXlnsy4SKc8jzdCwmQZANrlgBHHKwGY7BZy5AzeR4873iQkSmPkPObpnRUyilfYgzEg32gCHfPlLB--HXiQDcEb637_ObzBIH9Rc3JiTxKLRHOTbykNdpZaHD4K3A0S7Nx6r-Y3TasePbdRGtI2rHdZI8Uw-kRpNbZDafMZqfHfhyMYE9K1a04e7dqq',
    outcome: { status: 'playing', ticks: 300, scores: [11], digest: '7c260b15' },
  },
  {
    name: '3 on 18 × 16 with walls: bonus mirror poison portals twin',
    replay:
      's1r4a-Xcq9-Xka7UJQk6rT4LfEfX-v5o_nVrW4I-51wHd1gq_WEdn2OH_jKnOhP9Xv2NSwJLfoiZ1Z1EHrGqeL_lDqT8cF_ZCMCe4523DCNOTLhgG5YxTz8QREa0LcpKd2ymaq49g0GpDEBT5iL-Hsux1DadQKKdycRQvi8h0hpv4gbelHDT9ej7jRticcxBkXc6Z18Yhe_Tt0mPhwpwF62tjZuGhEtONEMMvg4CNirTK30XC8auxE6BDwY2tSSVy8GJzf48sr-ku0jvYUvXGtYyanmQ0g2y3xw',
    outcome: { status: 'won', ticks: 154, scores: [12, 9, 8], digest: 'f2472763' },
  },
  {
    name: '1 on 6 × 9 with walls: mirror runaway',
    replay:
      's1r8c-vPfwS-SGdRD__8BL3qJR1DP4m0PBS2HT-_ACTecQKLHN2qHnoe8I7sqp7tQWrIAz59-ZwOfoLgbxiuD0EZFS7Zy8rSso1YrDdEH6nWF5E0nfTG3j7PvNn0QPVwW0NNwPmeG8v5uvbapxptBPqGhnOjq8ZTTOFikgI5Dku7_6b_N8HyFPcQ9Rz6F0-VAVzKdx0rkzo7p',
    outcome: { status: 'playing', ticks: 300, scores: [42], digest: '250efd50' },
  },
  {
    name: '1 on 3 × 8: bricks mirror peaceful statues twin',
    replay:
      's1r8c-qUQvQLWijA4H7_mkS0XENrFj89oHq5gIgAUe4Tswm756NQxihhjPm41x-M_GoqF18eqanKbzGZzKJ4iAuJUgv6VDmKZfqh-UEjxToRyW0qheeth',
    outcome: { status: 'playing', ticks: 300, scores: [6], digest: 'e4ae273c' },
  },
  {
    name: '1 on 3 × 8: bonus cheese poison portals statues',
    replay:
      's1r23-qUSWbbvoUOVHdecO5QV7LswM7bii0Cfwe4sJ-WaaP8ldDOKrB9zfqEXQWc1Fz6RMoz3c32Gt2foEsfw1zY_RWNbjCrzqwZ27KeYEOehPXefX2BnzOSLC6rZC4YvRIHOh9cd8M5pHDfDZkJyv5t9F3A0b9ciun',
    outcome: { status: 'over', ticks: 75, scores: [39], digest: '409dab48' },
  },
  {
    name: '1 on 8 × 12: cheese mirror',
    replay:
      's1r3b-q2Qkid3cGU2eVJN9tleue3VJb1OZQrbq8RQ3nuDXaXp87M2yx2MCI3NUF19_Pt-aPDA2XnecRYoxAcPRcXApfPow_XySWfcnbCnnWcEhxU71vB77zbRVEA1qqjq6y',
    outcome: { status: 'over', ticks: 119, scores: [13], digest: 'cd029e49' },
  },
  {
    name: '1 on 18 × 16 with walls: runaway statues twin',
    replay:
      's1r8c-Xcq9-Xrh08g1p86nfHeJt0tETmyrMAHwBxD6NWgnputYoxKv9ROFyZg2CbRAQGN55yga_ea6jwhJOdGE4XQsGaHnXIt7hds8Tl3wLhckEngGkcfxKIoEUkGU11n6EkQtJFM90qy2MKi8a2UZQJlyPCDSNXqEWSdX8Co-2t0XEf1OJOXpoZqmBoFOlgurcxV2TXQ0s5nelu',
    outcome: { status: 'playing', ticks: 300, scores: [13], digest: 'ea99bd37' },
  },
  {
    name: '1 on 18 × 16 with walls: bricks cheese mirror peaceful portals runaway statues twin',
    replay:
      's1r8c-Xcq9-Xjx8uU2KLsEQY6B0TNno52b5Yci6dYVjCmb4Rl6sRB0IRi7S0cODwovQHZpenlL_tQEAez5wJ34FIVBh49EYTLob5RuDbNOVOD82ji-TFAb8RRRmtxGKFHo839ztz2ukTZt7V486t3liTzghJ1gMTHQW53KSXO5MseGoUzjqK4o3VSImcuxMRQBFSvLXDhnSBRvoRFKhmsHCv8uIu95e7xi-e-jyf8XjiZmZKjsisefMRMOydpqHWPdBU3KBu1rATcfujkjkbH4TcpM1idykbo',
    outcome: { status: 'playing', ticks: 300, scores: [6], digest: 'cfc6776b' },
  },
  {
    name: '1 on 18 × 16 with walls: bonus bricks cheese mirror poison statues twin',
    replay:
      's1r3w-Vd3sJ_3a4bXu_a6Pg6eNL3dDFi1T83S_kpjyCS7aLSfJd1Tmw8C5oLAqalXdMdMNnP_cjuVVeiDz-b_r_fF6JMEPLgRScq5EB-EeRwBx5k_-fm1uIpVKVO9IDx7BZPVnKEF6XdHbAH_TdOGCLBNepJWa9i2GSyF1GYejLq4fsJuWOIpDc9Y813cr9nq',
    outcome: { status: 'over', ticks: 140, scores: [7], digest: '52bec5dc' },
  },
  {
    name: '1 on 18 × 16 with walls: bonus bricks mirror portals',
    replay:
      's1r35-V33yANJsv-1SVUEMuD840DSyBxpoBWsr3_aMK_OGApWK6EQPq6eZNbilq4GRkhXePljkuxiMm4aR3ULqUt-ubUTp92J38CfSCSfEc9D6VxQRr-1wfrfkMKeMMabIkz7I_3pFVUd47SRPgl6TQBnGzU7gI22nDu5taAB5d6NBJf0U11t9wpk',
    outcome: { status: 'over', ticks: 113, scores: [17], digest: 'c1f21da' },
  },
  {
    name: '1 on 5 × 3: bonus bricks poison runaway statues',
    replay:
      's1rc-uOl4VLoyeXzbYzMnzqg0B3N_cMUnGSl32nj7ZFBnsy8QeJdomwFtOTppuIew9GnnqV7Vb_NvTdS_XAr75qP-HvRVhQeeli0RX3qHbgERNlsT7VjdknLP0fojwsy',
    outcome: { status: 'over', ticks: 12, scores: [9], digest: '3498267c' },
  },
  {
    name: '1 on 10 × 4: mirror poison portals runaway twin',
    replay:
      's1r8c-r0f6L-KZFjWbesUXKI0-AbYsjUucyZViE2q4zhSNDbguk9jkfBMFr9eG0YAdqhTlh0R1khTrzLRuL___LhJmvXF0pQlhoMB27i--cSU-LD-MaCjEfRnZQOEj7wFLxYCOrOmqx1KWuT7hy5XWQ_-E22vmj5g1FK1XkEmBD5WA0nQ_emWn4SPcsyQAGJwQ-ZZOYcfW3Q_jI79J--AJpZu7WvrnDiRcEC1UfRkqBR2-0y56651',
    outcome: { status: 'playing', ticks: 300, scores: [64], digest: '9b69a70d' },
  },
  {
    name: '1 on 18 × 16 with walls: bricks cheese mirror poison twin',
    replay:
      's1r88-VXXs0GkURnB6Alka71uqAc9k1HdbzhxEv0WBMBAMdva_l7qxAsBXf2-4mXWOU1G3Zpu6eldc6zKeJwCO4sCRfM2W-ETFvWmJ3ADPPxYBNT_epwhHSslZRdwa6bctuh0eJYwg2bDXsXv2H0XLoZbYWqoVltavOmbmWCCxy6-3ZJrRHGT8Ca04izSkvQSqZJ29hqvaG-lkHgwnkcOP4MpA8D1k1l4787z',
    outcome: { status: 'over', ticks: 296, scores: [17], digest: 'e1e922f4' },
  },
  {
    name: '1 on 18 × 16: poison portals',
    replay:
      's1r8c-Xcq9-XqJZVh2WA1SniQ4nV5xs95CitiSBegD6MF7nHgf8aoh8hRE3h0P2fNCV0tGPDfnh-9Yw4HWwXIqESuAWt2F_P_FvADOaUDkHNh-YZp25MIS4191mW_tPgoZu2XwV0Tpo4gZVRpHWsF4s3aGBL8wRukzTnpjOsSRUB3IXLsy5zk0533z8l',
    outcome: { status: 'playing', ticks: 300, scores: [32], digest: 'ab6c6eb7' },
  },
  {
    name: '1 on 18 × 16 with walls: cheese mirror poison',
    replay:
      's1r8c-Vd1qgo3MSLShqPpD2Ta_Z2o8IoD4Km8Kx4YcxLeIlYYJcOzalUsQj6dsSW9kstv_0vz7g3FVRp3SfmS6VFg_hsMOUsQShB19GnqJb40VaQgAkqmq-c5hUwYk3i31VArHDK82WiUGkrc8mhFZHGpRSOqJkHHAiQCK7Uiy-VerOMomqaAuKk5Xp2tICIl9_9C15yOg0aqe4tl',
    outcome: { status: 'playing', ticks: 300, scores: [15], digest: 'b7f5f9fd' },
  },
];
