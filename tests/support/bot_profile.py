"""The Bot API's stand-in, with the methods that only `setup` uses."""

from aiohttp import web

from tests.support.bot_api import BOT, BotApi, error


class BotApiWithProfile(BotApi):
    texts = (*BotApi.texts, "description", "short_description")

    def __init__(self):
        super().__init__()
        self.profile = {}
        self.version = (10, 5)
        self.hears_all = False

    async def _serve(self, request):
        if request.match_info["method"] == "setMySettings" and self.version < (10, 5):
            return web.json_response(error(404, "Not Found").body, status=404)
        return await super()._serve(request)

    async def getMe(self, params, upload):
        return BOT | {"can_read_all_group_messages": self.hears_all}

    async def setMySettings(self, params, upload):
        self.hears_all = params["can_read_all_group_messages"]
        return True

    def _describe(self, field, longest, params):
        self._forbid(len(params[field]) > longest, f"{field} too long")
        self.profile[field, params.get("language_code", "")] = params[field]
        return True

    def _described(self, field, params):
        return {field: self.profile.get((field, params.get("language_code", "")), "")}

    async def setMyDescription(self, params, upload):
        return self._describe("description", 512, params)

    async def setMyShortDescription(self, params, upload):
        return self._describe("short_description", 120, params)

    async def getMyDescription(self, params, upload):
        return self._described("description", params)

    async def getMyShortDescription(self, params, upload):
        return self._described("short_description", params)

    async def setMyProfilePhoto(self, params, upload):
        self._forbid(not params["photo"]["photo"].startswith("attach://"), "photo not uploaded")
        self._forbid(not upload[1].startswith(b"\xff\xd8"), "photo is no JPEG")
        self.profile["photo"] = upload[1]
        return True

    async def getUserProfilePhotos(self, params, upload):
        return {"total_count": int("photo" in self.profile), "photos": []}
