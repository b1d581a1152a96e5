"""Whether a child can follow the walks in each built-in house, and stays in the game a while."""

from benchmarks.matches import read_arguments
from engine.gingerbread.colouring import walks
from engine.gingerbread.game import GingerbreadHouse
from tests.support.early_losses import early_losses


def main() -> None:
    given, game = read_arguments(__doc__, games=2000), GingerbreadHouse()
    print(
        "| house | far destinations | crowded rolls | games that lose one of two children early |"
    )
    for name in sorted(name for name in game.board_files() if given.only in name):
        house = game.built_in(name)
        shares = (*walks(house), early_losses(house, game.roles, given.games, given.seed))
        print(f"| `{name}` | {' | '.join(f'{share:.1%}' for share in shares)} |", flush=True)


if __name__ == "__main__":
    main()
