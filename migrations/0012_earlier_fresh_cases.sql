-- A code now deals a different case, so what was stored as `fresh-12` becomes `fresh-12-old`.
UPDATE seen_cases SET case_id = case_id || '-old'
    WHERE case_id GLOB 'fresh-[0-9]*' AND case_id NOT GLOB 'fresh-*[^0-9]*';
UPDATE solutions SET case_id = case_id || '-old'
    WHERE case_id GLOB 'fresh-[0-9]*' AND case_id NOT GLOB 'fresh-*[^0-9]*';
UPDATE night_results SET case_id = case_id || '-old'
    WHERE case_id GLOB 'fresh-[0-9]*' AND case_id NOT GLOB 'fresh-*[^0-9]*';
UPDATE night_cases SET body = json_set(body, '$.id', json_extract(body, '$.id') || '-old')
    WHERE CASE WHEN json_valid(body) THEN json_extract(body, '$.id') GLOB 'fresh-[0-9]*'
        AND json_extract(body, '$.id') NOT GLOB 'fresh-*[^0-9]*' END;
