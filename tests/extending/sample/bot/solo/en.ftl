command-solo = play both sides, in private
solo-board = Solo, step { $steps }
solo-stats = Solo games finished: { $count }
