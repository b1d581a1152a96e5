### Said once, when a person first meets a thing. Each fits one line of a phone.

gingerbread-lesson-broom = A broom 🧹 flies you far, even to a key!
gingerbread-lesson-risk = Stop on ⚠️ and the Witch may catch you.
rally-lesson-pocket = Stop in an air pocket 🌀 and you fall.
rally-lesson-push = A carpet pushes 💥 any others in its way.
