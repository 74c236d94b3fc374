// Replays that must play the same for ever, in every JavaScript engine. pinGolden.ts writes this file.
import type { Golden } from './outcome';

export const FORMAT_2: readonly Golden[] = [
  {
    name: 'classic',
    replay: 's2rb4-VAzL0sBX9X-ZLX5HRBUq-cvp-X4AdEfdjLt_lJ5GTQHVozNFQKEX9F1p0Ia8cs6PpNHE1t5wdyh',
    outcome: { status: 'playing', ticks: 400, scores: [33], digest: '1c7276fb' },
  },
  {
    name: 'mode arrows',
    replay:
      's2rb4-VQ6vBm-AFFAcsGFyCIJeWJVK6qsfmAs3HrkMaK5hm5ofIpX4bUoP3UgI8izVfQRzRBXqnU7rAqjJc8OE3NBR_5Vrga4PRAwvgQ_F0upt91k',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: 'e36ba735' },
  },
  {
    name: 'mode bonus',
    replay:
      's2rb4-VQ6vBm93lH-B-dNpTO40mNQEEklj-HxnWIww76x7xihHeHBqTOwGnH2LbK0fUQ-Co98wb6M5HLQ5LG9MwLJLiRTZ4Q135cpcs',
    outcome: { status: 'playing', ticks: 400, scores: [81], digest: 'a485d746' },
  },
  {
    name: 'mode bricks',
    replay:
      's2rb4-Vjj0ecBS69JDnf4675ZxJkhd-D0E2Uz61iCMYuaQXhp32TlrMGPavDaOHyV6uHe3cg7-rVtjz3qruJpeY8Es_sUXDq9t3D4pwMiIkuA4yuiwoaCWSg1gzv65t',
    outcome: { status: 'playing', ticks: 400, scores: [43], digest: 'a47a6211' },
  },
  {
    name: 'mode bridges',
    replay:
      's2rb4-Vjj0ecB7rFJDc92Zrs6Gv9Knlc5EE9gVkuJUwb8k0E_2ZDJiZDYaqkW6MmOOY55LRuyg3Qx5JcbsWoBNEd2w-PPGPMscj9ktzpw1e9kod7',
    outcome: { status: 'playing', ticks: 400, scores: [39], digest: '5173e3d3' },
  },
  {
    name: 'mode cheese',
    replay:
      's2rb4-Vjj0ecBS69KzVyPB55Lw8L85w4SLdz2zVXWznkYqksdFozE_04X8Yqt0bdcX_xBSiKlr5ddOFXJPHCwb-IEv8gDjfLNtfmk13yral7',
    outcome: { status: 'playing', ticks: 400, scores: [37], digest: '9b2f4084' },
  },
  {
    name: 'mode crates',
    replay: 's2r1u-Vjj0ecBS69Kzr0XlK3eUQHEmBFsu50dzBTDO12s2i07',
    outcome: { status: 'over', ticks: 66, scores: [1], digest: 'e1ce8627' },
  },
  {
    name: 'mode dimensions',
    replay:
      's2rb4-VDwUqzL2cBAmDJOzigJWPNqjDqQyeYgumYuHPgGSPY8A3wCstmyFLdK9f-_-hjCEseHQ5PB4dbZ1Gl9vboYb-BgEI20Is2PLeKewqQa6ozw1wul9sz',
    outcome: { status: 'playing', ticks: 400, scores: [41], digest: 'e0e89891' },
  },
  {
    name: 'mode gates',
    replay: 's2r8r-VQ6vBm93lID5b_-EjTatGwSKQwalX-EYEwrbIUro_T4Y9GrIXiVMttqrpVe1PCvk2QfH23a5nxhoiI6vtg11cavwi',
    outcome: { status: 'over', ticks: 315, scores: [32], digest: 'c1e2db72' },
  },
  {
    name: 'mode hotdog',
    replay: 's2r2o-Vjj0ecBS69Sm439eiySLNGBtaM-IIA1PDfdo33Dxincp12r8eyx',
    outcome: { status: 'over', ticks: 96, scores: [8], digest: '84730828' },
  },
  {
    name: 'mode locks',
    replay: 's2r1b-M1ywWJDonh-F2P-3SB1qIG5q44akRHkm0_mpSg0ezc47u',
    outcome: { status: 'over', ticks: 47, scores: [1], digest: '5c1af990' },
  },
  {
    name: 'mode magnet',
    replay:
      's2rb4-VQ6vBm-AFFIZ-1fp9KiA_yr-uK0_9RghTUWGMzZNAdaAh192lww2lhdOdx-P3UW1vwXBd1ALFdMVMbGuVhvNdOIcgnvJYWZD1nbsw84',
    outcome: { status: 'playing', ticks: 400, scores: [54], digest: 'd1f7462d' },
  },
  {
    name: 'mode mines',
    replay:
      's2r8h-VDwUqzH12BMcJWiZ22zXDeIeHflX5zwM8lUuLCf-wyRgrqT9rFi3cWBGebFRToYK7FzjwAhJnSPcFnToLKiRqARX1vltc49',
    outcome: { status: 'over', ticks: 305, scores: [30], digest: '39e4f97c' },
  },
  {
    name: 'mode mirror',
    replay:
      's2rb4-M1ywWJIK0CIEx_Fappc_OMCRO5QTiIFvKEHUkvs1FqA0EzXl7G9RqjvwPDTNgS-iWYn9-QTw2H_U9J_DxLNhK5ENZ1qTTJ0Jap5HCYUSoss-dsNe2rCjnU5fyw0o2q6bb',
    outcome: { status: 'playing', ticks: 400, scores: [58], digest: '22ef5b2e' },
  },
  {
    name: 'mode peaceful',
    replay:
      's2rb4-Vjj0ecCJQdxJ0brL_dmjTwPVLUlvhWebdjQwdJIVQ8GOL-crVaAG93NEFd7d3VVtQHGm9trtps61Q_OKZ69f08bCwpr79eyfLQ0v3jm8r',
    outcome: { status: 'playing', ticks: 400, scores: [37], digest: '9b2f4084' },
  },
  {
    name: 'mode poison',
    replay:
      's2rb4-VQ6vBm-AFFZpCy6Z_PNydkYURbMrOScalhc6aBEKNxdVqgXxC89rBuhmbtVvRZp3sx1menjdgifmOKt9yPr2A6jaYc_n6OjXCfBvjdPa8UhFLY9Gvg18zeqlu',
    outcome: { status: 'playing', ticks: 400, scores: [48], digest: '3b583213' },
  },
  {
    name: 'mode portals',
    replay:
      's2rb4-M1ywWJVxZmEdjwu00oASeCiBY9qKa1ef4nsVNkzCLK8dpRcFwqBy9vlw_ifcXisND3FFyGdTMMGdqV7H8VxSPNuyLXTuKWmDK6v2tcgwF0oyKbT9vkYaojjnXuy0kQ01ws3lb',
    outcome: { status: 'playing', ticks: 400, scores: [64], digest: 'e04fbbe0' },
  },
  {
    name: 'mode powerUps',
    replay:
      's2rb4-M1ywWJaTmGD9nJd2NeyUqblpP6Y_8UQ_fiyo1_TFZf5y9QKt1YZfNk3brRZmFnktKC3CocD_AFUXSGvuYtunq0ItYBakel4ZTaPk194jwmj',
    outcome: { status: 'playing', ticks: 400, scores: [41], digest: '6cf39866' },
  },
  {
    name: 'mode runaway',
    replay:
      's2rb4-M1ywWJVxZmSK47Td8D3G22VP6dwUCCImkIYA5e8_7D2A_5I4oJpHHUCgmJNZvLKHottBvYnTJgcRCogTZO9CarP6bkxf733VXVpZ-Q01lrpag9',
    outcome: { status: 'playing', ticks: 400, scores: [29], digest: 'edfa9ba2' },
  },
  {
    name: 'mode shields',
    replay: 's2r20-Vjj0ecB7rFzirNcloyZkh7vPKS7KXsfZkuhzGg0o8luth',
    outcome: { status: 'over', ticks: 72, scores: [4], digest: 'c2f9b7b4' },
  },
  {
    name: 'mode statues',
    replay:
      's2rb4-VDwUqzIyOBts4ukEvJlFRQ1Q2jqC_0JPAnlaKwy0IUYcqypLnhmPvZpPWegl3v5h9reND-njk6wsG-zzd7z8aB1Fi17F9nKiowHN3dtHhKDFBT3-ZOF8zfsmJib0FFFOIA0qkt6xn',
    outcome: { status: 'playing', ticks: 400, scores: [22], digest: '8c501c48' },
  },
  {
    name: 'mode trails',
    replay: 's2r7w-VDwUqzIE8Bt34qIWX_FmdJYH5X2aVgdq4CPeURk6VGVsJUyiSUOv4Lzwtm2-1CdNrRSd07agdjz',
    outcome: { status: 'won', ticks: 284, scores: [6], digest: '156b55a3' },
  },
  {
    name: 'mode twin',
    replay:
      's2rb4-Vjj0ecFHh3O4MJsFRNr3Hv78MU1W2XqgKjpGBbPWqIocaNB2xsVmD1_arwrdp4vxIiijGOeqk_mk7zk6ks3bN1uxr2PnIVrF3MQR8Do4WbVJisl_5Vn3fC0ihg1ivg125',
    outcome: { status: 'playing', ticks: 400, scores: [41], digest: 'dbf21469' },
  },
  {
    name: 'all modes',
    replay:
      's2rb4-us-cjUGjbyiOK0epASNtG19Wm1Ph2way2vR2CRpPDwDWLKGDF0JLSx6ErTG23jJ_H13X82SfXKZcaFSkdkIjjYI9H-wSw5qz0sAmkKGDu3MwwhCfGO9kG41ydbA9G10o4Xf9vSZ9zYVqzy350cAwlKEP1Y9Dwvegnjpm3fZpGpzg7_mk8rxfKJipxthAAWDXBV-soucWPR7Px75Q0-jege8NXmYeCp5SbHAYVgKfhGsffUm1xd0omolZAYAzRrY1Sg0wr7nw8',
    outcome: { status: 'playing', ticks: 400, scores: [0], digest: '122bae60' },
  },
  {
    name: 'level garden',
    replay:
      's2rb4-VOr9M_7IxXAV6YX6ldDaff6dJevKsVIFTafWhwngXjgRWbJ59cxggDZDfqSFEtPWoXvAYJ7QrJJZOsgQRUOTCHmvJaC3Irm_QAb1wNQtrTAfv7XyuK4nMFefd-fMs4uJ3pxnAGk01v4u58',
    outcome: { status: 'playing', ticks: 400, scores: [34], digest: '137ebed0' },
  },
  {
    name: 'level pillars',
    replay:
      's2rb4-VOr9NPgIhDl_XwvXYEUAIfYuzvGqAgQo0NScZh8jEcB_mwSMcuj_xWNLQuHdLotqs7B9H5qwSZx8Sbk7PIcGtrS_Y0MB0ZCiqRtHhywd1lru3g6gZAAr4f9G-ljWdNQ9FXMV-sA2dSyn3v7qSPv0dUwT1dAgM52Qkw0gkii1h',
    outcome: { status: 'playing', ticks: 400, scores: [32], digest: '41aca44' },
  },
  {
    name: 'level crossroads',
    replay:
      's2rb4-VunUtmJdULrfD0RhSoHjEXg154S4GL7zv2gyTCYf3-12E0cEN6eptB58T8bYStX_H-EyxtXpTIYZmex2KoI9y0qtbm2I6KYyqbNwAJRRzIkviIhASbM6CsRJ1xPqhWzM4zh_lAJo3T1SzhAqLxc1pry441',
    outcome: { status: 'playing', ticks: 400, scores: [30], digest: '9fc62138' },
  },
  {
    name: 'level wormholes',
    replay:
      's2rb4-rsOn_ETRq1pHXiWd-B6aPr7g3YBl-YP9X-1CFmiBHu_91wMDG0PnI5JtwFdyTZMzbU6WVdH0mxkVS9OlzY_gEqsPk-ELS-unvd4EdMwqwUQSzaTDVDHoyyr6CoUdfUwSs_-03IAytHYhyoutZynQbvdOQJJ61ilWynViJRShuqrRNolNaeLyJOy7r845YhHD_J9smy01yonp0c',
    outcome: { status: 'playing', ticks: 400, scores: [38], digest: '10c0c469' },
  },
  {
    name: 'level rooms',
    replay:
      's2rb4-r8On_EZSf5GE6W5pHxUoRaK6WrxzihdyJhHq6-8Gwwh-G7seUw41G-gQW71yVJeu7posX48DJSC4u5y61HBcSA4CDPPNugNqlzt3edU7DcIQETEk5CN5MYnujm0_ShNQN04CPLmqcaeEnP4TWIKPNJXVYsps0T_uh3qxrwKwvisLiUU0nzpo5w',
    outcome: { status: 'playing', ticks: 400, scores: [30], digest: 'c9a437fa' },
  },
  {
    name: 'level diamond',
    replay:
      's2rb4-r9Db5OhwbY3qfeo3M5lYETf7tEFbO4zR_e9m7-u1NjQkFl4EzFi3ipI563sCvhfC7q_b6FhXfLZ5_t3YNGMYAu6sDtLH-tEIBb9YwlwFHSKarXk-cIrRc8jSKFD15Jfyz60ZVZd3eaH8dzS_XyNByaGxJmi-ogWvinyyRr_fJUgej6MTT1DAVEgTnfgxrfV4JN38iL8FDt5fDe1tZQ0zyy7p6',
    outcome: { status: 'playing', ticks: 400, scores: [33], digest: 'ba674009' },
  },
  {
    name: 'level vault',
    replay:
      's2rb4-r9DVAtTpHmOplNZB-GnnrHD1jWee2Dn9Bg2sLFPZhH8A3aAJKbrImjfuC8QM-W-lIhiLXVLS24vY6RUx5H9EAW7ObaSx1Ak-P9ER9R8xel46jfx8AAmKu5Kx5eOZvRZi8KKMScCCa8iJzPwh6pwODiUIu1UcHRDt1b4Y4S9dxAo0l9wvu8',
    outcome: { status: 'playing', ticks: 400, scores: [20], digest: '28de96a5' },
  },
  {
    name: 'level labyrinth',
    replay:
      's2rb4-r9DVAtTpVTV5wyMlPyl-1yF0kV5m8AjYz2VKT7AfsOPCZqjdSXm2QDDjyn4uEhng_7GLLvH2RJmy4t7wLecf5Wxct_m9JLjaVCFLH-vC1wcPYgbjOuGJusSRRRGJzqiKuuBdtvF5HXTI14GUMYRhnZa_nwmmG4wa-Vvfdz7rJ9qB2PeVVaDw82eUUA03ciwbm',
    outcome: { status: 'playing', ticks: 400, scores: [21], digest: '8f14794e' },
  },
  {
    name: 'two players',
    replay:
      's2rb4-VO000xd8lLTYQNxXHOdFWKSVjKW6KOefNHNtavgDe56DBc6gUOEmpfGQ46IkQQ61Zvdx4SUU3vl0LzdD1bnlXT41FCJKtD1QdvJaSn2DQxkb8MOYah3KY4FH8OPoo__o4ettfphZgRVYcjNVVSYgykKXugl4I5VNbmlANZ1X-TVaOr41LoCx_6DcCUr-1N5oktdm3jH9kP0eWmb0-4NSmg4Ym17K2xvymEjL6pd7WzSl3DkOK9a_4qCO0knox70',
    outcome: { status: 'playing', ticks: 400, scores: [16, 10], digest: 'b35afc17' },
  },
  {
    name: 'three players',
    replay:
      's2rb4-S83j_hNRcB09ZKOJv9d-JCcK45K6DFao8pBGArFuPZQhzZ0uHqc6HS8SsaKAZ983Gg90LiHyjfu_ZfM_YyU6PZ-0Y6BvyPV8bogy0O4v-dQutn5P4uytigqcKW-VjKJ2Uc3QTjrFPpfRwUwnfRQ3b8KAGC77y1y3tY04XSixJ6CVpuOlQ6iW2Fmoo--aAwYr3goZnQ6dVB5A6cmqPdPUDBzKk4xp9iaxMPIXeXfKp4dFYO_4MLOx12237jhpzyo7RiKXvj2E-TcFCYRR-c7KqljvpeKhetPX-7eAR5WKKfXLaHeP7SYfeNDZgPeHxc-o7_90nDvsdgj3CU0PqU667q1p52a7a3e2UsoW3VKc6iMqyFR6Skyrt2gvI3PFPXh2cMsHALr6DtPt0Z5N-6c1l277mq',
    outcome: { status: 'playing', ticks: 400, scores: [31, 30, 22], digest: 'ff90e53d' },
  },
  {
    name: 'four players',
    replay:
      's2r3w-VuptNMXfJS02EDcWtRgSnkmhaG4TOntMHpRIvFaZBYrF14rI8iecOfXATbR0o_hKl3pCfh8IjZeRBN6u3oNpcl0Q7_PjCjTJuEe5NLVX1YyECq2WcDuVpnLhfJOK6Dbx6O5UK7iCvuMfywwdMqWwlJbyuRmrjtaKkW5p7VDcXrbOCfu80psU9AUUrXu1-F8SvtdA7kB6Ah48VXRDkVMHv1ypyvaZyodVl5K04qoMo-dIIfKdNg1vzp9o4',
    outcome: { status: 'won', ticks: 140, scores: [20, 23, 14, 18], digest: '5725d550' },
  },
  {
    name: 'random start and a speed curve',
    replay:
      's2r57-Xcq9GBWuviyINY2jwJ47J9E0PEutG8B6UIW_tTYYN1N900eQRt8MxH2daKpSUwyL4LMaW-1Ws6Q9LrePBV1BEb4DHGpUEskizm305tC8KOM16oW02O8S0dn7huc',
    outcome: { status: 'won', ticks: 187, scores: [15], digest: '8476f85a' },
  },
  {
    name: 'given body and food',
    replay:
      's2rb4-XWv54DulAyYW3wWHR_v6nsKiydYt0uvKgJDr5dPYIy88aYbc8d-Z9MxSEuYiFuJWeU0W8MtdpbGMGzb5sIq6M5A0i9swv4',
    outcome: { status: 'playing', ticks: 400, scores: [25], digest: '1a2fc03f' },
  },
  {
    name: 'crowded board',
    replay: 's2r11-rQ9RMipGsuBsYHb5JHO11xhKzqYSLSAAMcc0ya5hn6',
    outcome: { status: 'won', ticks: 37, scores: [13], digest: 'd5b99da2' },
  },
  {
    name: 'kinds of food',
    replay:
      's2rb4-VQqOaMruFqF9hvsjRPrwSxeKCHcgOK7B2VXr2MLjr6EWaN0aphj87YRpPPS71AOmy1IaCJszzPWbtexPAHAvukXqX2eLGW9iWRtDbXw1b6mucg',
    outcome: { status: 'playing', ticks: 400, scores: [73], digest: '56bab07' },
  },
  {
    name: 'options',
    replay:
      's2rb4-VBYwnrqpmNKGoG0fo7HfqiEhPeTwUsHnQBd-OOAsTqBx8KKlnry93-OOl1A5hGb7sa3kmnbEvhI3eLb8y_23tOMCi0zfkHauzbfK2jD0D0C-lQ1guv6rh',
    outcome: { status: 'playing', ticks: 400, scores: [33], digest: 'd1de4f1a' },
  },
  {
    name: 'four players on a level',
    replay:
      's2rb4-r8UijBNe65ZzUnEu0GgsHEjW6O3tjN6kn2nkJZCxuPjHgD3H4GfGX_dRokiFOrzNSkAxSg9pqKsYFqbdTHQiNzbGjYLgYpBLuC2gLaBDLDobAaO2wKO1Shc3jly04oQgFcjfTNt3YExPAf__7vJfJhzrJasuU0_7vWO43ZigTrfd_RezeT0GslgidkfbHhktqSdxZBNM1nHS7IBjAQ0QKTJP3QV8F_wCBqdSD812pnLHnMfyK5doDyaNmEJjLAiV5opSs5CEU3L6rg4km04d0SyC_xA1Y_67gh76W-Xru9MjGYr4M-HzBx9K7aRjOCzOkuqkG6evIfLfTFLiHCOCWBETF5NtE4X88NYyG-MYWLfJAG1zSZM8MooQJp0c5YUX1BoPokBJI8YR4HSICFUUoBuwpgywKcabl9Bw2gp6y2i5E9Lbab_V5ebZQcAkBkpeVTTNmssCVJxCgnvifOznIFgtWeV8NmbUO9l-7qGT3gWCB4MxZ3TgJ6_X0F9ziI8UbsJlnBCV0hPIzi9nBh0O6k-Am1oSLk7nxjscDco3vcgj157ic3e',
    outcome: { status: 'playing', ticks: 400, scores: [19, 13, 11, 10], digest: 'e546f40c' },
  },
  {
    name: 'a mirror out of step',
    replay:
      's2rb4-VTp_xGTi_kY-nZto-ms9SIFtFxW-L5S2wVrD_Sj-c-iNNgpS3PLvZxtGCa3nsXhFZlODlAUIEQpRfjHVs6XHftIA0EgFA9wrgsyaEUI6XIJqOvwLQgHBwu6MJGun3HQjHDWyKm4zfNzY9t4nDBj4yRQ_JcIoK86Wdg0p2co8p',
    outcome: { status: 'playing', ticks: 400, scores: [8], digest: 'ad6d1000' },
  },
  {
    name: 'daily',
    replay:
      's2rb4-qtnjl3-VThewcR77YuiveX9gFQNQVNNPVFW48lFov8uPWa542uRZxJ6jFPIwv3F5h1szVRFPCqGwkChPKprxWcIU59Psr3-ijBkuI5aEdQO_3X28q1lvHuIRadqrbHd1W0npn8dfsaoEKlKizWJ7yHr8it9RrkeCUbLDjQn7zw18kxvsw',
    outcome: { status: 'playing', ticks: 400, scores: [20], digest: 'f5973027' },
  },
];
