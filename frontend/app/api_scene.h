/* A scene, as JSON. */
#ifndef APP_API_SCENE_H
#define APP_API_SCENE_H

#include "app/json.h"

/* As silt_app_scene() gives it, without the steps. */
json_t *scene_to_json(const SiltWorld *world, const SiltSceneInfo *scene);

#endif
