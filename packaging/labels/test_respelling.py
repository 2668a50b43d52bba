import unittest

from respelling import respell


def respelt(form: str, analysis: str) -> str:
    word = tuple((part.split("/")[0], part.split("/")[1]) for part in analysis.split())
    return " ".join(f"{part}/{tag}" for part, tag in respell(form, word))


class RespellingTest(unittest.TestCase):
    def test_each_rule(self) -> None:
        for form, given, wanted in (
            ("깨끗한", "깨끗/XR 하/XSA ㄴ/ETM", "깨끗하/VA ㄴ/ETM"),
            ("좋네용", "좋/VA 네요/EF ㅇ/Z_CODA", "좋/VA 네용/EF"),
            ("먹엇다", "먹/VV 엇/EP 다/EF", "먹/VV 었/EP 다/EF"),
            ("가세요", "가/VV 세요/EF", "가/VV 시/EP 어요/EF"),
            ("내가", "나/NP 가/JKS", "내/NP 가/JKS"),
            ("그건", "그거/NP ㄴ/JX", "그것/NP ㄴ/JX"),
            ("먹는대요.", "먹/VV 는다고/EC 하/VV 어요/EF ./SF", "먹/VV 는대요/EF ./SF"),
            ("케스팅이", "캐스팅/NNG 이/JKS", "케스팅/NNG 이/JKS"),
            ("되요", "되/VV 요/EF", "되/VV 어요/EF"),
            ("책을", "책/ncn 을/jco", "책/NNG 을/JKO"),
        ):
            with self.subTest(form):
                self.assertEqual(respelt(form, given), wanted)
