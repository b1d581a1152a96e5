no-film = Maaf, tayangan ulangnya gagal kubuat.
