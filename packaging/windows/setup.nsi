; The Windows installer. package.py defines VERSION, FOLDER, ICON and INSTALLER.
; It installs for the current user, so a teacher needs no administrator.
; It speaks German where Windows does. It exits with 3 if Wordshelf is open, and 2 on a failure.
Unicode true
SetCompressor /SOLID lzma
; Large enough to notice that the two programs are nearly the same.
SetCompressorDictSize 32
!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordshelf"
!define NEW "$INSTDIR\_new"
!define OLD "$INSTDIR\_old"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Finished)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordshelf.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"

Name "Wordshelf"
BrandingText "Wordshelf ${VERSION}"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Wordshelf"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "Wordshelf"
!define MUI_PAGE_HEADER_SUBTEXT "$(Wait)"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "Wordshelf"
!define MUI_PAGE_HEADER_SUBTEXT "$(Wait)"
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"

LangString Welcome ${LANG_ENGLISH} "This installs Wordshelf ${VERSION} for you alone, and needs no administrator.$\n$\nIf you have Wordshelf already, your games, word lists and classes stay as they are."
LangString Welcome ${LANG_GERMAN} "Wordshelf ${VERSION} wird nur für dich installiert. Dafür brauchst du keine Administratorrechte.$\n$\nWenn du Wordshelf schon hast, bleiben deine Spiele, Wortlisten und Klassen erhalten."
LangString Wait ${LANG_ENGLISH} "This takes a moment."
LangString Wait ${LANG_GERMAN} "Das dauert einen Moment."
LangString Finished ${LANG_ENGLISH} "Wordshelf is installed. You will find it in the Start menu."
LangString Finished ${LANG_GERMAN} "Wordshelf ist installiert. Du findest es im Startmenü."
LangString DataStays ${LANG_ENGLISH} "This removes Wordshelf. Your games, word lists and classes stay on this computer."
LangString DataStays ${LANG_GERMAN} "Wordshelf wird entfernt. Deine Spiele, Wortlisten und Klassen bleiben auf diesem Computer."
LangString IsOpen ${LANG_ENGLISH} "Wordshelf is still open. Close it, and then choose Retry. Your game is saved."
LangString IsOpen ${LANG_GERMAN} "Wordshelf ist noch geöffnet. Schließe es und wähle dann „Wiederholen“. Dein Spiel ist gespeichert."
LangString Failed ${LANG_ENGLISH} "Wordshelf could not be installed, and nothing was changed. The disk may be full, or another program may be using Wordshelf’s files. Wordshelf needs Windows 10 or 11, 64-bit."
LangString Failed ${LANG_GERMAN} "Wordshelf konnte nicht installiert werden. Es wurde nichts verändert. Vielleicht ist die Festplatte voll, oder ein anderes Programm benutzt die Dateien von Wordshelf. Wordshelf braucht Windows 10 oder 11 mit 64 Bit."

!macro ForEachPart Action
  !insertmacro ${Action} "_internal"
  !insertmacro ${Action} "wordshelf.exe"
  !insertmacro ${Action} "wordshelf-console.exe"
  !insertmacro ${Action} "LICENSE"
  !insertmacro ${Action} "uninstall.exe"
!macroend

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed Program
  ${DoWhile} ${FileExists} "$INSTDIR\${Program}"
    FileOpen $0 "$INSTDIR\${Program}" a
    ${If} $0 != ""
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(IsOpen)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 3
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro WaitForWordshelf
  !insertmacro WaitUntilClosed "wordshelf.exe"
  !insertmacro WaitUntilClosed "wordshelf-console.exe"
!macroend

; Moves $1 to $2, or sets the error flag. A virus scanner holds new files for a moment.
Function Move
  ${For} $3 1 20
    ClearErrors
    Rename $1 $2
    ${IfNotThen} ${Errors} ${|} Return ${|}
    Sleep 500
  ${Next}
  SetErrors
FunctionEnd

!macro Move From To
  StrCpy $1 "${From}"
  StrCpy $2 "${To}"
  Call Move
!macroend

!macro Swap Part
  ${If} ${FileExists} "$INSTDIR\${Part}"
    !insertmacro Move "$INSTDIR\${Part}" "${OLD}\${Part}"
    IfErrors undo
  ${EndIf}
  !insertmacro Move "${NEW}\${Part}" "$INSTDIR\${Part}"
  IfErrors undo
!macroend

!macro SwapBack Part
  ${IfNot} ${FileExists} "${NEW}\${Part}"
    !insertmacro Move "$INSTDIR\${Part}" "${NEW}\${Part}"
  ${EndIf}
  ${If} ${FileExists} "${OLD}\${Part}"
    !insertmacro Move "${OLD}\${Part}" "$INSTDIR\${Part}"
  ${EndIf}
!macroend

!macro Remove Part
  RMDir /r "$INSTDIR\${Part}"
  Delete "$INSTDIR\${Part}"
!macroend

; The new version is unpacked beside the old one and started once. Only then do they change places.
Section
  !insertmacro WaitForWordshelf
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  ClearErrors
  SetOutPath "${NEW}"
  File /r "${FOLDER}\*"
  WriteUninstaller "${NEW}\uninstall.exe"
  SetOutPath "$INSTDIR"
  IfErrors fail
  System::Call 'kernel32::SetEnvironmentVariable(t "WORDSHELF_IMPORTS", t "numpy PySide6.QtWidgets")'
  nsExec::Exec '"${NEW}\wordshelf-console.exe" --version'
  System::Call 'kernel32::SetEnvironmentVariable(t "WORDSHELF_IMPORTS", p 0)'
  Pop $0
  StrCmp $0 0 0 fail

  ; Unpacking takes long enough for someone to open the game.
  !insertmacro WaitForWordshelf
  CreateDirectory "${OLD}"
  !insertmacro ForEachPart Swap
  RMDir /r "${OLD}"
  RMDir "${NEW}"

  CreateShortcut "$SMPROGRAMS\Wordshelf.lnk" "$INSTDIR\wordshelf.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Wordshelf"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\wordshelf.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  Return

undo:
  !insertmacro ForEachPart SwapBack
  RMDir "${OLD}"
fail:
  MessageBox MB_OK|MB_ICONSTOP "$(Failed)" /SD IDOK
  Abort
SectionEnd

Function .onInstFailed
  SetOutPath "$TEMP"
  RMDir /r "${NEW}"
  RMDir "$INSTDIR"
FunctionEnd

; The user's games and lists are in $LOCALAPPDATA\wordshelf, and stay.
Section "Uninstall"
  !insertmacro WaitForWordshelf
  !insertmacro ForEachPart Remove
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wordshelf.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
