"""The sites and words that suggest a source's type."""

from verification.engine.lexicon import phrases

OFFICIAL_SITES = phrases("""
    admin.ch, bankofengland.co.uk, bund.de, canada.ca, destatis.de, europa.eu, gc.ca, gov, imf.org, insee.fr, int,
    judiciary.uk, mil, nhs.uk, nic.in, oecd.org, parliament.uk, police.uk, un.org, worldbank.org
""")
# The label before a country's code, as in gov.uk, gouv.fr and ac.jp.
OFFICIAL_LABELS = frozenset({"go", "gob", "gouv", "gov", "govt", "gv", "mil"})
ACADEMIC_LABELS = frozenset({"ac", "edu"})
ACADEMIC_SITES = phrases("""
    acm.org, arxiv.org, biorxiv.org, bmj.com, cell.com, doi.org, edu, ieee.org, jamanetwork.com, jstor.org,
    medrxiv.org, nature.com, nber.org, ncbi.nlm.nih.gov, nejm.org, oup.com, plos.org, pnas.org, sagepub.com,
    science.org, sciencedirect.com, springer.com, ssrn.com, tandfonline.com, thelancet.com, wiley.com
""")
SOCIAL_SITES = phrases("""
    4chan.org, bsky.app, facebook.com, instagram.com, linkedin.com, mastodon.social, news.ycombinator.com,
    nextdoor.com, pinterest.com, quora.com, reddit.com, t.me, threads.com, threads.net, tiktok.com, truthsocial.com,
    tumblr.com, twitter.com, vk.com, weibo.com, x.com, youtu.be, youtube.com
""")
PRESS_RELEASE_SITES = phrases("""
    accesswire.com, businesswire.com, einpresswire.com, eurekalert.org, globenewswire.com, prnewswire.com, prweb.com
""")
# Anyone may write on these, whatever byline and date a page carries.
OPEN_SITES = phrases("""
    blogspot.com, fandom.com, medium.com, substack.com, wikipedia.org, wordpress.com
""")
NEWS_SITES = phrases("""
    afp.com, aljazeera.com, apnews.com, axios.com, bbc.co.uk, bbc.com, bloomberg.com, cbc.ca, cnbc.com, cnn.com,
    economist.com, ft.com, npr.org, nytimes.com, politico.com, propublica.org, reuters.com, theguardian.com,
    washingtonpost.com, wsj.com
""")
QUOTATION_SITES = phrases("""
    azquotes.com, brainyquote.com, quotefancy.com, quotes.net, quotationspage.com, quotemaster.org, wikiquote.org
""")

NEWS_NAMES = (
    "news|times|post|herald|tribune|gazette|journal|courier|courant|chronicle|dispatch|ledger|observer|examiner|daily"
    "|weekly|telegraph|sentinel|bulletin|mail|radio|television|tv|broadcasting|magazine"
)
# A host runs its words together, so these are the ones that are seldom part of another word.
NEWS_IN_HOSTS = "news|times|herald|tribune|gazette|journal|courier|chronicle|observer|examiner|daily|weekly|radio"
OFFICIAL_NAMES = (
    "(?:office|bureau|department|ministry|port|city|county|state|government|board) (?:of|for)"
    "|ministry|department|authority|commission|parliament|legislature|auditor|inspector general|central bank"
    "|(?:city|county|town|borough|district) council|(?:statistics|statistical|audit|census) (?:office|bureau|agency)"
)
REPORT_TITLES = "report|audit|survey|white paper|accounts|financial statements|form 10-[kq]"
INTERVIEW_TITLES = "transcript|interview with|call notes?|notes of a call"
PRESS_RELEASE_OPENINGS = "for immediate release|(?:press|news|media) release|prnewswire|business wire|globe newswire"

WIRE_SITES = {
    "afp.com": "AFP",
    "ap.org": "AP",
    "apnews.com": "AP",
    "bloomberg.com": "Bloomberg",
    "businesswire.com": "Business Wire",
    "globenewswire.com": "GlobeNewswire",
    "prnewswire.com": "PR Newswire",
    "reuters.com": "Reuters",
    "upi.com": "UPI",
}
