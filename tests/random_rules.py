"""A Hypothesis strategy for any rules that the engine accepts."""

from hypothesis import HealthCheck, reject, settings
from hypothesis import strategies as st

from fifteens_widget import Columns, Grid, OneOfEach, Pyramid, Rules, SameRank, Total
from fifteens_widget.engine import RulesError

seeded = settings(
    max_examples=100, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)

_runs = st.sampled_from([range(1, 14), range(1, 10), range(1, 6), range(2, 11)])
_ranks = _runs | st.sets(st.integers(1, 13), min_size=1)
_patterns = st.one_of(
    st.builds(
        Total,
        st.integers(2, 20),
        _ranks,
        st.sampled_from([None, 2, 3, (1, 2), (2, 4)]),
        st.booleans(),
        st.sampled_from([False, False, False, True]),
    ),
    st.builds(OneOfEach, st.sets(st.integers(1, 13), min_size=1, max_size=4)),
    st.builds(SameRank, st.integers(1, 4), _ranks),
)
_layouts = st.one_of(
    st.builds(Grid, st.integers(1, 6), st.integers(1, 6)),
    st.sampled_from([Grid(4, 4), Grid(3, 5, slots=13)]),
    st.builds(Columns, st.integers(2, 13)),
    st.builds(Pyramid, st.integers(2, 7)),
)
_words = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cf")), max_size=20)


@st.composite
def rule_sets(draw):
    layout = draw(_layouts)
    passes = 0 if isinstance(layout, Columns) else draw(st.sampled_from([0, 0, 0, 1, 3]))
    has_pile = isinstance(layout, Grid) and not passes
    try:
        return Rules(
            title=draw(_words),
            practises=draw(_words),
            layout=layout,
            passes=passes,
            direct=draw(st.lists(_patterns, min_size=not has_pile, max_size=2)),
            pile=draw(st.lists(_patterns, max_size=2 * has_pile)),
            pile_refuses=draw(st.sampled_from(["nothing", "over", "misfits"])),
            refill=draw(st.sampled_from(["waits", "at once", "never"])) if has_pile else "never",
            ranks=draw(_ranks),
            stays=draw(st.sets(st.integers(1, 13), max_size=2)),
            decks=draw(st.integers(1, 2)),
            foundations=draw(st.booleans()),
        )
    except RulesError:
        reject()
