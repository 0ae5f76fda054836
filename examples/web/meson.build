# The page and carc.wasm, side by side in this build folder. It takes the cross file emscripten.ini.
library_calls = '''
  malloc free carc_name carc_module_count carc_module_describe carc_module_option carc_module_choice
  carc_rules_parse carc_rules_free carc_rules_min_players carc_rules_max_players carc_rules_tileset
  carc_tileset_find carc_tileset_hit carc_tileset_spot_anchor carc_tileset_tile_svg carc_piece_svg carc_game_item_svg
  carc_symbol_svg carc_action_parse carc_action_text carc_board_feature carc_player_set_name
  carc_game_load carc_game_save carc_game_clone carc_game_free carc_game_error carc_game_rules carc_game_board
  carc_game_player carc_game_decider carc_game_apply carc_game_playout carc_game_stop carc_game_undo
  carc_game_undo_effect carc_game_time carc_game_report_time carc_game_preview carc_game_json carc_game_svg
  carc_game_events_json carc_game_event_count
  carc_bot_free carc_bot_error carc_bot_start carc_bot_think carc_bot_is_done carc_bot_best
'''.split()

executable(
  'carc',
  'bridge.c',
  name_suffix: 'wasm',
  dependencies: carc_static_dep,
  link_args: [
    '--no-entry',
    '-sSTANDALONE_WASM',
    '-sWASM_BIGINT',
    '-sALLOW_MEMORY_GROWTH',
    # A call can take a few hundred KB of stack, and newer Emscriptens give 64 KB.
    '-sTOTAL_STACK=2097152',
    '-sEXPORTED_FUNCTIONS=_' + ',_'.join(library_calls),
  ],
)

fs = import('fs')
foreach name : [
  'index.html', 'style.css', 'board.js', 'camera.js', 'choices.js', 'dom.js', 'engine.js', 'main.js', 'panel.js',
  'session.js', 'setup.js', 'tray.js', 'wasm.js',
]
  fs.copyfile(name)
endforeach
