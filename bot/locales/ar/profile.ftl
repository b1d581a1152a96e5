# The bot's profile. Telegram allows 120 characters for the first, and Discord 400 for the second.
# Nothing fences a command here, so each has a line of its own.

profile-about = ألعاب لوحية للعائلة في محادثتكم: بيت الحلوى ورالي فالي. العبوا أدواركم كلما سمح الوقت.
profile-description =
    لعبتان لوحيتان للعائلة كلها. أنا أرمي النرد وأرسم اللوحة وأنادي من عليه الدور.

    🏠 اجمعوا ثلاثة مفاتيح واهربوا من الساحرة:
    /gingerbread
    🌙 تسابقوا إلى الكنوز على بساط الريح:
    /rally

    أضيفوني إلى محادثة العائلة، أو العبوا ضد الحاسوب.
