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
      's2rb4-VQ6vBm-AFFAcsGFyCIJeWJVK6qsfmAs3HrkMaK5hm5ofIpX3u5XfTJL4Zfje910Ue-nntWmWfOz2CimgxKs0v1pI4N3C4UX_a5-g0kvzf2n',
    outcome: { status: 'playing', ticks: 400, scores: [37], digest: 'd764a67b' },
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
      's2rb4-VDwUqzIE8A-ek28c8Jrk87PR3QI7RNjMOZCfd986gEC8j_xOGhQFSimMK1KTUSMsBeshtzQsAMQa6xscgy16M4CjuO9EP6o-JtxAZaIeatsJMd6qLKLD4AdT1ppamo1',
    outcome: { status: 'playing', ticks: 400, scores: [42], digest: 'b99adccf' },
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
    replay:
      's2rb4-VDwUqzIE8BAbGWYzZIXLUTdXoEy8SUG83Lr4hTaUCjrdiorYUFbQyBlNRdg04Dh8XUIdAxs_LIb8oxZOfH2ioZ9VuqA_Jy9GHLASTyrgEGZHpdVq4LYjmA04bdsib',
    outcome: { status: 'playing', ticks: 400, scores: [21], digest: 'f8d13222' },
  },
  {
    name: 'mode dimensions',
    replay:
      's2rb4-Vjj0ecEsQ9K9ig8vzl4VFI3TDkLpXJpSntCW0p-5fdvjlfIb5WoRuM0qgq2bD4hOrssG4vl0r6zg1VkjnhwFKjmmKswFKWEqcFKy1ccklnd',
    outcome: { status: 'playing', ticks: 400, scores: [37], digest: '57154f18' },
  },
  {
    name: 'mode gates',
    replay:
      's2rb4-VDwUqzH12BI5W5c4o4A-SdyInrf74Lzm9ZaHB7GbnIm9fqk7n6ZNoCSyswCI62-D-DExsMJMepNmFeLts9zRewX6igBA294VGMh-Kw0lynafz',
    outcome: { status: 'playing', ticks: 400, scores: [38], digest: '3de1a38b' },
  },
  {
    name: 'mode hotdog',
    replay:
      's2rb4-VDwUqzIE8BJFyUk5wLJsqeSY-aZYL8tEOi1cbBUK2QoJiVj8Fgmzrb2enTCAEnDzDmkNOOe4Ia9OWqClKO4k3014SiTQqo7d5MA0s7qWPoG51q1p6j4',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: 'd7e0a42c' },
  },
  {
    name: 'mode locks',
    replay:
      's2rb4-M1ywWJDonh-F2P-3SB1qH7tYDy_ka55VSZxeOOGqVKldxDeH3P41R-NYsIjD54ZTMx1u0so0is_QqQeKbtGoEt_8Qpdg4vJ20b55aco',
    outcome: { status: 'playing', ticks: 400, scores: [20], digest: 'cfc7b782' },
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
      's2rb4-VQ6vBm93lIF5ImHDuhGelLaurdD1MuAc4OU2Cc4QJ6ZwXp7o80oeRek1UHZxMUKf-fJo6CiY7Kpek11sDzVqc2984NKcLrRI0dbBWQUf7cPoUBYntA1mw3ca5',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: '4c7cc03b' },
  },
  {
    name: 'mode mirror',
    replay:
      's2rb4-Vjj0ecBS69Vnzq0GzamH6BZ9IokuXhHz8eeG6oEegX96W9Mm8v82ZBzGUcam3sEDdZaahc2PBQ5guvbvG2iFcJuD5HBEsHfS10N6bWp5mR40pexjmi',
    outcome: { status: 'playing', ticks: 400, scores: [54], digest: 'c267be87' },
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
      's2rb4-VQ6vBm-AFFZpCy6Z_PNydkZ4gQlUeB2edM0EKXuuQY-upAx8IIfXDEuPUU-RFIwGsmNCw6CSNtlAcevZo78ukGC7UY0i_gOt8g18gggoa',
    outcome: { status: 'playing', ticks: 400, scores: [38], digest: '9c8c4dcf' },
  },
  {
    name: 'mode portals',
    replay:
      's2rb4-M1ywWJVxZmEdjwu00oASd9fCpZHJuqEnGQf0dJfkpcCMOJL-RCvrPZ-Ah4_kqlVu2cjKFG11BaLt9wZCug74qATtZUZtLWP0z5vX3SlnOyjAMkrW7QifaPD3RF9UGCo1g51yk9',
    outcome: { status: 'playing', ticks: 400, scores: [32], digest: 'ea294f37' },
  },
  {
    name: 'mode powerUps',
    replay:
      's2rb4-M1ywWJaTmGD9nJd2NeyUqblpP6Y_8UQ_fiyo1_TFZf5y9QLA8pa_OijgidLKZEN5o72EaEsgnyXNDGrtG3-k6-uNjPTC3O8Lrw1rwhf1c',
    outcome: { status: 'playing', ticks: 400, scores: [37], digest: 'acd00ced' },
  },
  {
    name: 'mode runaway',
    replay:
      's2rb4-M1ywWJVxZmSK47Td8D3G22VP6dwUCCImkIYA5e8_7D2A_5I4oJpHHUCgmJNZvLKHottBvYnTJgcRCogTZO9CarP6bkxf733VXVpZ-Q01lrpag9',
    outcome: { status: 'playing', ticks: 400, scores: [29], digest: 'edfa9ba2' },
  },
  {
    name: 'mode shields',
    replay:
      's2rb4-VDwUqzIyOBtr4FnO9dYMDG5IUvJh3OrpUvhIrsfZH1rqIUCUYAMJ44TSoivBwNS250f8Dm25mNmLYaK4mb2Q8feGbYRFDBXxr01q3wxI5dCwirHD1n3RIKs1ucd1uc',
    outcome: { status: 'playing', ticks: 400, scores: [32], digest: '35c60800' },
  },
  {
    name: 'mode statues',
    replay:
      's2rb4-VDwUqzIyOBts4ukEvJlFRQyrO0b12ydRWmXTOnoOLr4NaSRzT6IvpnhXrnew4SLNNiPYRRBDUI7aY3tH5nFEV4kK6GoXwxg17zc6cd',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: 'f5b20c26' },
  },
  {
    name: 'mode trails',
    replay:
      's2rb4-Vjj0ecBS69zthL58ZqO7KAuT8_b9UlsctBxtIfLAUdtkd9v2X9xc4xr867UAypmui7eY5A2aqsiyYrZP031JgSGOGzJNz-yy8mjqBd-0HS_gd3Y1dy8140',
    outcome: { status: 'playing', ticks: 400, scores: [18], digest: '2b8e5bb5' },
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
      's2rb4-us-cjUGjbyiNQy3fW3bX5ASqoWXtFjmxExb1Hcbxm4-tjXxLCO7HKRIko2IENWrEBkkR11cV68zFQhIUDLOMHIoyeJrCcbNSWTkXYlKxBQDEoRt4qWTJws9wAwQdbCK8a9DmJ1Uah_WaXLIA6sfjuwnWSUyXlrkKbnIrG-VEaxfx9BMElzlg7dPfXTrmGz119pYUpygJpjh5VPnGgtmHEtLzTr-ryjGotAKf1v1VVNp72j52BmwqyYT6zH7DnxwB_z0zbF4CzXASAIRJ4JjDo3iHNCZVrw1w684ze',
    outcome: { status: 'playing', ticks: 400, scores: [4], digest: '40f4f1b0' },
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
      's2rb4-VuolNMXfJS02EDcWtRgSnkmhaG4TOntMHpRIvFaZBYrF14rI8iecOfXmxHKBSJQbGNrBthF5V6rYbqN93bKV5hwhvb5R7qR_Z9ast17GIu5SwG3-o0QiZwliw4C878VcP-1WqKz0RY_LtzI7Iw313KdZ26Db0CFMuqBgBb7xZXisPHLF8CkAvLFOGIT6WdpItCVMDELnqcYOQd8UNWCqNBMdkzCNcF6PrJIUkIt0HGnrH7_9ckTWaDT2HGNBZ4b_F3iPb1GrV4gUpPk1BnHNGtcBR_lVRD9xib_7jONA5nWfj9hl0wZ0jl-8xxR-Gk4kfI-iIGepP4xghi8cBQJ1w_S2J16SoCZTmUWvCmG8PMOrDDnjRloYofa5cTC-jOkMn476tniMHKALpVw1q4d972',
    outcome: { status: 'playing', ticks: 400, scores: [32, 24, 20], digest: 'de0599cd' },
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
      's2rb4-VijisKgMDp-emxaidaRpXuK2rVRpt7qgfUhidgQ4p4fMbLOnSQ3iJ-23XLHJ4lZNJc3S4fjmm8po-igzUjjzligavyaTd5XZog0QHcU0hhe33j',
    outcome: { status: 'playing', ticks: 400, scores: [76], digest: '88102de' },
  },
  {
    name: 'options',
    replay:
      's2rb4-VhYmtX2W8TgKCyGD_E5l5U17Fsrx8icQx__khS3X-k9t9QoH4oHK32qN8LM3bxDw-R3Fp2Ew8M69BuAuQ1ehoRMBjdVv7qVA0zx5y1vFgr-iRVzyU3dNBw0vkcvlg',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: '67348508' },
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
      's2rb4-VOr9NLqj60jrxLO14UdS4wswiaHlEZgmr0TxJLKRuk-B8_Zb0oDz1BW-goixIid4KsaTxl9_OqXTlroxY-2b7Aibom1Vaz1S7yzg5mXVA487E5RGOns2Rm9fF6xFSrMeFblwKgA-5DZYHVbyK8ppILi1-Y4ik4B1idtiqvnUSfTcCXSDGjw-R8t-uXD53mffJeZuFQmCTkTnpF2NOl00mwerra',
    outcome: { status: 'playing', ticks: 400, scores: [14], digest: '6af7e9fc' },
  },
  {
    name: 'daily',
    replay:
      's2rb4-qtnjl3-VThewcR77YuiveX9gFQNQVNNPVFW48lFov8uPWa542uRZxJ6jFPIwv3F5Yl5seMYhSrQIjuKQgao9IH-EmnnVqvd0DJ6PM0Rk_6ZFODYmqk96thQjy8YlgYR7BRT0lo1mu_C-zHr2aj571tvoJv1k317edU4yTMU1nnq7h2',
    outcome: { status: 'playing', ticks: 400, scores: [35], digest: '6a322a93' },
  },
];
